"""The menu's switches for the solitaire and the optional rules."""

from imgui_bundle import imgui

from campaign.text.convoy.hints import OPTIONS, about_solitaire
from campaign.window import widgets as ui
from campaign.window.canvas import measure
from campaign.window.theme import SMALL
from tactical.convoy.setup import ConvoyOptions, ConvoySetup


def vary(setup: ConvoySetup) -> ConvoySetup:
    """Draws the switches, and returns the setup as they leave it."""
    note, about = about_solitaire(setup)
    with ui.tight(2, 1):
        solitaire = ui.check("Solitaire", setup.solitaire, about)
        imgui.same_line(0, 14)
        ui.tip_line(note)
        options = _options(setup)
    if (solitaire, options) == (setup.solitaire, setup.options):
        return setup
    return setup.model_copy(update={"solitaire": solitaire, "options": options})


def _options(setup: ConvoySetup) -> ConvoyOptions:
    ui.heading("Optional rules")
    values = setup.options.model_dump()
    scatters = any(force.scatters for force in setup.command(setup.escorting).forces)
    for key, (label, about) in OPTIONS.items():
        if key != "scatter_order" or scatters:
            if ui.last_item().right + measure(label, SMALL)[0] + 50 < ui.room().right:
                imgui.same_line(0, 14)
            values[key] = ui.check(label, values[key], about)
    return ConvoyOptions(**values)
