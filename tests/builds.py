"""For the few tests that reach into the rules in a way that compiled code does not allow."""

import pytest

from tactical.core import dice


def plain_only(reason):
    return pytest.mark.skipif(not dice.__file__.endswith(".py"), reason=reason)
