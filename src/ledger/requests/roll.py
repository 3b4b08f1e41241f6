from typing import Annotated, ClassVar, Self

from ledger.inputs import Name, Signed
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import COLORS, ICONS, FromPool, Helper, Tag, Versus, Who

_SOCIAL = "Resources and Popularity"
_DISPOSITIONS = ("friendly", "neutral", "unfriendly", "hostile")
_FAVORS = ("benefits", "endangers", "good-item", "remarkable-item", "no-return", "unique")


class Rolling(Request):
    """What any roll may be given."""

    takes_dice = True
    amount_field = "shift"
    dispensable: ClassVar[tuple[str, ...]] = ("karma", "little", "from_pool", "talents", "determined", "tag")
    """The fields that the roll can be made without."""

    name: Who
    shift: Annotated[Signed, Option("Column shifts, or in Icons a bonus.", "N", judges=True)] = 0
    karma: Annotated[Name | None, Option("Spend Karma to reach", "COLOR", choices=COLORS)] = None
    little: Annotated[bool, Option("Commit only 5 to 30 (house rule a-little-karma).")] = False
    from_pool: FromPool = False
    talents: Annotated[
        tuple[Name, ...], Option("One that bears on the roll.", "TALENT", called=("talent", "specialty"))
    ] = ()
    determined: Annotated[
        Name | None,
        Option(
            "Spend Determination to reach", "OUTCOME", choices=("moderate", "major", "massive"), heading=ICONS
        ),
    ] = None
    tag: Tag = None

    def cut_short(self, thrown: int) -> Self:
        return self.model_validate(self.model_dump(exclude=set(self.dispensable)))


class Roll(Rolling):
    """Make a FEAT, or an Icons test."""

    command, task, for_players = "roll", Task.PLAY, Right.ACTS
    examples = ({"name": "kestrel", "trait": "agility", "vs": "Rm", "karma": "yellow", "dice": "41"},)

    trait: Annotated[Name, Argument("An ability, a power, a talent, resources or popularity.", "TRAIT")]
    vs: Versus = None
    purpose: Annotated[
        Name | None,
        Option("poison, surprise, or whatever a power may stand in for.", "PURPOSE", called=("for",)),
    ] = None
    anyway: Annotated[bool, Option("Roll even if it is automatic or impossible.", judges=True)] = False
    helper: Helper = None
    loan: Annotated[Name | None, Option("Borrow to buy this.", "ITEM", heading=_SOCIAL)] = None
    black_market: Annotated[bool, Option("The price is a rank higher.", heading=_SOCIAL)] = False
    disposition: Annotated[
        Name | None, Option("Those asked are", "MOOD", choices=_DISPOSITIONS, heading=_SOCIAL)
    ] = None
    favors: Annotated[
        tuple[Name, ...],
        Option("What is asked:", "FAVOR", choices=_FAVORS, called=("favor",), heading=_SOCIAL, judges=True),
    ] = ()
    civilian: Annotated[bool, Option("Ask out of costume.", heading=_SOCIAL)] = False
    focused: Annotated[bool, Option("A focused effort.", heading=ICONS)] = False

    def acting(self) -> list[str]:
        return [self.name, self.helper] if self.helper else [self.name]
