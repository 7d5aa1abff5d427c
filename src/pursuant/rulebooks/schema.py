"""The rulebook file format. The JSON Schema for editors is generated from these classes."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from pursuant.findings import EntityType, Severity
from pursuant.language.quantities import find_quantities
from pursuant.language.words import plain

FORMAT = 1
MAX_CUES = 4
TIGHTENED_FIELDS = ("category", "kind", "severity", "subject")
"""What a requirement takes from the one that it tightens, unless it says otherwise."""

Kind = Literal["duty", "prohibition", "permission", "scope"]
OnSilence = Literal["gap", "fine", "ask"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _one_quantity(text: str) -> str:
    if len(find_quantities(plain(text))) != 1:
        raise ValueError(f'"{text}" is not one quantity. Write it like "48 hours", "3 business days", "5%" or "€500"')
    return text


# People write `aliases: x` for a list of one.
Texts = Annotated[list[Text], BeforeValidator(_listed, json_schema_input_type=list[Text] | Text)]
QuantityText = Annotated[Text, AfterValidator(_one_quantity)]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Reference(Entry):
    to: Text
    """The id of a requirement or a provision."""
    type: Literal["refers", "lifts"] = "refers"
    """`lifts` makes this requirement an exception to the other."""


class Limit(Entry):
    """A bound on a number or a period."""

    max: QuantityText | None = None
    min: QuantityText | None = None
    required: bool = True
    """Whether a clause that gives no figure at all falls short."""
    house: bool = False
    """The figure is the rulebook's own reading, where the law gives none. Reports say so."""

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if not (self.max or self.min):
            raise ValueError('a limit needs `max` or `min`, such as "max: 48 hours"')
        return self


class Element(Entry):
    """A part of a requirement that must be there."""

    name: Text
    terms: Texts = []
    """Words or phrases, any of which shows that it is there. The default is the name."""
    applies_if: Texts = []
    """It is wanted only where the clauses on the requirement hold one of these words or phrases."""
    unless: Texts = []
    """It is not wanted where they hold one of these."""


class Fallback(Entry):
    """What we accept where we cannot have the position itself."""

    text: Text
    """A statement, or only the figure that takes the place of the position's own."""
    fix: Text | None = None
    """Wording that offers it."""
    limits: list[Limit] = []
    allowed: Texts = []


class WalkAway(Entry):
    """What we never accept."""

    text: Text
    """The clause that is unacceptable, as in "A cap below 6 months' fees"."""
    fix: Text | None = None
    """Wording for a last offer."""


class Condition(Entry):
    all: list["Text | Condition"] = []
    any: list["Text | Condition"] = []


class OwnExamples(Entry):
    """Passages that show one requirement's verdicts. They say nothing about other requirements."""

    satisfied: Texts = []
    partial: Texts = []
    violated: Texts = []
    unrelated: Texts = []
    """Near misses: the same words, but the requirement is not addressed."""


def _or_text(model: type[Entry], field: str) -> BeforeValidator:
    """Let a bare string stand for an entry with only its main field."""
    return BeforeValidator(
        lambda value: {field: value} if isinstance(value, str) else value, json_schema_input_type=model | str
    )


class Requirement(Entry):
    """One thing to check."""

    id: Text
    text: Text
    """The requirement as one plain statement."""
    title: Text | None = None
    category: Text | None = None
    citation: Text | None = None
    article: Text | None = None
    provision: Text | None = None
    """The id of the provision that it comes from."""
    parent: Text | None = None
    """The id of the requirement that it is a part of."""
    kind: Kind = "duty"
    severity: Severity = "medium"
    on_silence: OnSilence | None = None
    """What silence means. The default is `fine` for a permission or a scope rule, and otherwise `gap`."""
    applies_if: Texts = []
    """Words or phrases that show it to apply. With `on_silence: ask`, silence is a gap once a passage holds one."""
    applies_in: Texts = []
    """Ids of the requirements in whose quotes `applies_if` is looked for. The default is the whole subject."""
    applies_unless: Texts = []
    """Words or phrases, looked for in the same places, that leave it a question."""
    max_age: QuantityText | None = None
    """The date that the subject gives for itself may be no older than this on the day of the audit."""
    question: Text | None = None
    if_yes: Literal["met", "not_met"] | None = None
    """What "Yes" to `question` means, in `assess`. Without it, a bare yes or no settles nothing."""
    satisfied_when: Text | None = None
    violated_when: Text | None = None
    subject: Text | None = None
    """Who is bound. If it is one of `parties`, a clause that binds another party does not count."""
    condition: Text | Condition | None = None
    constraint: Text | None = None
    context: Text | None = None
    unless: Text | Condition | None = None
    """When it does not hold, though its condition is met."""
    spans: dict[str, Text] = {}
    """Where the words of each field stand: a provision's id and characters of its text, as in `art-5-1 4-36`."""
    references: list[Annotated[Reference, _or_text(Reference, "to")]] = []
    one_of: Text | None = None
    """Requirements that share this name are alternatives: one of them is enough."""
    concerns: Texts = []
    """For `assess`: ids of premises, any of which brings it into play. The first makes silence on it a question."""
    asked_unless: Texts = []
    """For `assess`: ids of premises. `on_silence: ask` does not hold for a scenario that speaks of them all."""
    effect: Literal["includes", "excludes"] | None = None
    """What a scope rule does when it holds. `excludes` takes the subject out of its law."""
    shows: Text | None = None
    """The class that a scenario is in when this scope rule holds, or when this prohibition is broken."""
    only_for: Texts = []
    """It applies only to a scenario that is in all of these classes, and of which these scope rules hold."""
    applies_from: Text | None = None
    """The day from which the law applies it, as a report is to give it."""
    law: Text | None = None
    """The default is the `law` of its file."""
    elements: list[Annotated[Element, _or_text(Element, "name")]] = []
    limits: list[Limit] = []
    """The default is what `text` says, as in "within 48 hours"."""
    cues: Annotated[list[Texts], Field(max_length=MAX_CUES)] = []
    """Groups of words or short phrases that tend to decide it. `learn` finds out which way each group counts."""
    tightens: Text | None = None
    """The id of a requirement that this one makes stricter. It is found in a document in the same way."""
    house: bool | None = None
    """A position of your own, and no legal duty. The default is true for what a rulebook adds to one it extends."""
    attributes: dict[str, Texts] = {}
    aliases: Texts = []
    """Its ids in other schemes, such as `contractnli:nda-11`."""
    fix: Text | None = None
    """Suggested wording that would close a gap."""
    reason: Text | None = None
    """What a redline tells the other party about the change."""
    allowed: Texts = []
    """Values of which the clause has to name one, such as the countries whose law we accept."""
    fallbacks: list[Annotated[Fallback, _or_text(Fallback, "text")]] = []
    """What we accept in its place, best first."""
    walk_away: Annotated[WalkAway, _or_text(WalkAway, "text")] | None = None
    """What we never accept."""
    examples: OwnExamples = OwnExamples()

    @model_validator(mode="before")
    @classmethod
    def _with_released_attributes(cls, given: Any) -> Any:
        """Read `concerns` and `effect` from `attributes`, where the first release kept them."""
        if not isinstance(given, dict) or not isinstance(attributes := given.get("attributes"), dict):
            return given
        effect = next((each for each in ("includes", "excludes") if attributes.get("effect") in (each, [each])), None)
        found = {"concerns": attributes.get("concerns"), "effect": effect}
        return {name: value for name, value in found.items() if value} | given

    @property
    def silence(self) -> OnSilence:
        return self.on_silence or ("fine" if self.kind in {"permission", "scope"} else "gap")

    @property
    def forbids_clauses(self) -> bool:
        """Whether it bans a kind of clause, so that each passage is a case of its own."""
        return self.kind == "prohibition" and self.silence == "fine"


class Provision(Entry):
    """A piece of a regulation's structure."""

    id: Text
    type: Literal["chapter", "section", "article", "paragraph", "point", "recital", "annex"]
    number: Text | None = None
    article: Text | None = None
    parent: Text | None = None
    citation: Text | None = None
    title: Text | None = None
    text: Text | None = None
    references: Texts = []
    other_acts: Texts = []
    """Its citations of other acts, as they are written."""
    unresolved: Texts = []
    """Its citations that lead to no provision."""


class Premise(Entry):
    """A definition or other text that explains and is never judged."""

    id: Text
    text: Text
    term: Text | None = None
    instances: Texts = []
    """Everyday words for things that fall under the term, as "diagnosis" does under "data concerning health"."""
    type: EntityType | None = None
    """What such things are, in a scenario's context graph."""
    law: Text | None = None
    """The default is the `law` of its file."""
    citation: Text | None = None
    provision: Text | None = None


class Classification(Entry):
    """A way in which `assess` sorts scenarios, such as by risk. Requirements name its classes in `shows`."""

    name: Text
    classes: Annotated[Texts, Field(min_length=1)]
    """A scenario that is in several is reported under the first."""
    otherwise: Text | None = None
    """The class of a scenario that shows none. Without it, the class is an open question."""


class DocumentType(Entry):
    name: Text
    terms: Annotated[Texts, Field(min_length=1)]
    """Words that such a document is full of. One that hardly uses them gets a warning."""


class Caution(Entry):
    """A warning for subjects that hold certain words, such as those of another edition of a standard."""

    terms: Annotated[Texts, Field(min_length=1)]
    text: Text


class GraphSettings(Entry):
    """How the requirement graph is weighted and filtered. `learn` chooses these; what is left out has a default."""

    multipliers: dict[str, Annotated[float, Field(ge=0, le=3)]] = {}
    """For each type of edge."""
    neighbours: int | None = Field(default=None, ge=1)
    """k: how many of its strongest edges a requirement keeps."""
    eigenvectors: int | None = Field(default=None, ge=1)
    """n: how many eigenvectors of the Laplacian the filter keeps."""
    alpha: float | None = Field(default=None, ge=0, le=1)
    """The share of the filtered score in the blend."""
    thresholds: dict[str, float] = {}
    """For each category, the score from which a requirement counts as matched."""


class RulebookFile(Entry):
    """A Pursuant rulebook."""

    format: int = Field(ge=1, le=FORMAT)
    id: Text
    version: Text = "1"
    title: Text | None = None
    description: Text | None = None
    edition: Text | None = None
    """The edition of the law or standard that it follows."""
    law: Text | None = None
    """A short name that keeps its rules apart when it is joined with another law. `assess` judges each on its own."""
    extends: Texts = []
    """Built-in names or paths. Their requirements come first; one with the same id here replaces theirs."""
    document_type: DocumentType | None = None
    parties: dict[str, Texts] = {}
    """Each role, with the names that documents commonly give it."""
    side: Text | None = None
    """The role that a playbook speaks for: "we" in its requirements. `--side` overrides it."""
    scoped_out: dict[str, Text] = {}
    """Requirements, by id or by category, that do not apply, each with the reason."""
    in_scope: dict[str, Text] = {}
    """Requirements, by id or by category, that are known to apply, each with the reason. `ask` becomes `gap`."""
    limits: dict[str, list[Limit]] = {}
    """By requirement id, limits that replace those of an extended rulebook. They count as house figures."""
    cautions: list[Caution] = []
    classifications: list[Classification] = []
    case_terms: Texts = []
    """This law's words for proceedings, such as "fined". They mark a scenario as the report of a case."""
    graph: GraphSettings | None = None
    requirements: list[Requirement] = []
    provisions: list[Provision] = []
    premises: list[Premise] = []


class Example(Entry):
    """A passage labelled against the whole rulebook: it addresses the requirements named, and no others."""

    text: Text
    heading: Text | None = None
    satisfied: Texts = []
    partial: Texts = []
    violated: Texts = []

    @property
    def requirement_ids(self) -> list[str]:
        return [*self.satisfied, *self.partial, *self.violated]


class ExamplesFile(Entry):
    """Examples for the rulebook that this file lies beside."""

    format: int = Field(ge=1, le=FORMAT)
    requirements: Texts = []
    """The requirements that they were labelled against. The default is all."""
    examples: list[Example]
