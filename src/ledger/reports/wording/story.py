from ledger.aggregates.events import story
from ledger.reports.wording.phrases import Sentence, by

SENTENCES = {
    story.CampaignStarted: "The campaign {title} begins.",
    story.SessionStarted: "The session {title} begins[, on {game_date}].",
    story.SessionEnded: "The session ends.",
    story.NoteTaken: "{note}",
    story.RuleSwitched: by(
        "on", {True: "The house rule {switch} is on.", False: "The house rule {switch} is off."}
    ),
    story.SettingChanged: "The setting {setting} is {value}.",
    story.TableLoaded: Sentence(
        lambda event, say: say(
            "The table {table} is "
            + ("the shipped one again." if event.rows is None else "now the Judge's own.")
        ),
        detail="[{rows:#row}]",
    ),
    story.TimePassed: by("resting", {True: "Time passes: {turns:duration}.", False: "A turn passes."}),
    story.Corrected: by(
        "how",
        {
            "undo": "Undo of #{target:d}[ and {others} more].",
            "amendment": "Amendment of #{target:d}.",
            "late": "Late entry, after #{target:d}.",
        },
    ),
}

WARNINGS = {
    "as-written": "{text}",
    "unused-dice": "Unused dice: {faces:and}.",
}
