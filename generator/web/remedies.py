"""The web page's own remedies, for problems whose hints name the command line's options."""

from generator.errors import Kind, Problem, quoted

_HINTS = {
    Kind.CANNOT_WRITE: "Check that the disk has room, and try again.",
    Kind.NOT_SAVED_CHARACTERS: "Make one by saving a character as YAML on the Characters page.",
    Kind.NOT_SAVED_ADVENTURE: "Save one as YAML on the Adventure page, or take one from a packet's adventures folder.",
    Kind.PIN_NEEDS_ANOTHER_CHARACTER: "Change that first, or take this change back.",
    Kind.CURED_BY_A_REROLL: "For another, open its row and press Reroll.",
    Kind.BELOW_THE_TABLES_LEVEL: "Level it up on the Characters page, or open its row and press Reroll.",
    Kind.BOX_TOO_LARGE: "Choose a smaller size, or untick the tuck box.",
    Kind.UNMATCHED_COLUMN: "Give {subject} a place under Columns.",
    Kind.NO_FORM_FIELDS: "Use the publisher's form-fillable edition.",
    Kind.NO_MATCH: "Say where each goes under Columns.",
    Kind.SHEETS_NOT_READ: "Choose others under Sheets to read.",
    Kind.READ_BY_COLUMN: "If that is wrong, say so under More options.",
    Kind.GM_COLUMN_LEFT_OUT: "To print it, choose Print under Columns.",
    Kind.NO_HEADINGS: "Say what each column holds under Columns.",
    Kind.NO_NAME_COLUMN: "Head it Name, or say which it is under Columns. The columns are: {subject}.",
    Kind.GUESSED_NAME_COLUMN: "If that is wrong, set another column to name under Columns.",
    Kind.NOT_A_COUNT: "Use a whole number, or print the column as it is: set it to fact under Columns.",
    Kind.MISSING_PICTURE: "Drop it here, in its folder if its name has one. Or set its column to ignore under Columns.",
    Kind.QUANTITY_AS_COPIES: "If it is the size of a bundle, set {subject} to fact under Columns.",
    Kind.QUANTITY_AS_BUNDLE: "To print that many copies, set {subject} to count under Columns.",
    Kind.GM_CARD_COLUMN_LEFT_OUT: "To print it, set {subject} to text under Columns.",
    Kind.GM_COLUMNS: "For players' cards, set {subject} to ignore under Columns.",
}


def with_web_remedy(problem: Problem, on_workbench: bool) -> Problem:
    """Only a problem `on_workbench` is in a folder that the user can see."""
    if problem.kind is Kind.OUTSIDE_FOLDER and not on_workbench:
        message = f"{quoted(problem.subject)} is outside the files that you chose."
        return problem._replace(message=message, hint="Choose it along with the others.")
    if problem.kind in _HINTS:
        return problem._replace(hint=_HINTS[problem.kind].format(subject=problem.subject))
    return problem
