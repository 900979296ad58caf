from assistant.dialogue.modes import classic, coop, practice, versus

MODES = {
    mode.name: mode for mode in (versus.VERSUS, versus.FREE_PLAY, coop.MODE, practice.MODE, classic.MODE)
}
