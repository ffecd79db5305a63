import os

import pytest

from campaign.store.folder import Folder
from campaign.window.opening import NoWindowError, open_shell
from campaign.window.settings import Settings


@pytest.fixture(scope="session")
def opengl(tmp_path_factory):
    """Skips a test where nothing can be drawn; but never in CI, which sets SEAS_TEST_WINDOW."""
    try:
        open_shell(Folder(tmp_path_factory.mktemp("probe")), Settings(), visible=False).close()
    except NoWindowError as error:
        if os.environ.get("SEAS_TEST_WINDOW"):
            raise
        pytest.skip(str(error))
