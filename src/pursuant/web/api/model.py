"""Routes for the language model: choosing one, asking it about some findings, and asking every subject a question."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from pursuant.errors import PursuantError
from pursuant.service.model_choice import ChosenModel, local_ollama_models
from pursuant.service.model_runs import Estimate
from pursuant.service.questions import QuestionReading, add_question, settle_question
from pursuant.service.rejudging import FindingChoice, rejudge
from pursuant.web.context import LOCAL, ContextDependency, TheReview
from pursuant.web.offers import offer_rejudging
from pursuant.web.pages.labels import link
from pursuant.workspace.store import Conflict, NotFound

router = APIRouter()


class NewModel(ChosenModel):
    key: str = Field("", max_length=10_000, repr=False, description="Empty for the one entered before, if any.")
    remember: bool = Field(False, description="Keep the key in the system's keyring.")


class ModelReply(BaseModel):
    message: str


class FoundOllama(BaseModel):
    models: list[str] | None = Field(description="Null if no Ollama answers.")


class NewAsking(BaseModel):
    requirement: str | None = None
    subject: int | None = None
    unsure: bool = False


class NewQuestion(BaseModel):
    text: str = Field(max_length=1000)
    reading: QuestionReading = ""
    judge: str = LOCAL


class AskedQuestion(BaseModel):
    requirement: str
    column: str = Field(description="The address of its page.")


class SettledQuestion(BaseModel):
    requirement: str
    keep: bool


@router.put("/model")
def choose_model(app_context: ContextDependency, new: NewModel) -> ModelReply:
    """Test a model with none of your text. If it works, it is offered as a judge from now on."""
    chosen = ChosenModel(**new.model_dump(exclude={"key", "remember"}))
    message = app_context.model.choose(chosen, new.key, remember=new.remember)
    app_context.offers.clear()
    return ModelReply(message=message)


@router.delete("/model", status_code=204)
def forget_model(app_context: ContextDependency) -> None:
    """Forget the model and its key."""
    app_context.model.forget()
    app_context.offers.clear()


@router.get("/model/ollama")
def find_ollama() -> FoundOllama:
    return FoundOllama(models=local_ollama_models())


@router.post("/reviews/{review_id}/askings", status_code=202)
def ask_the_model(app_context: ContextDependency, review: TheReview, new: NewAsking) -> dict[str, int]:
    """Count what it takes to ask about one finding, one column, or what is unsure. The count ends in an offer."""
    if not (llm := app_context.model.settings()):
        raise PursuantError("No model is set up yet. Choose Model at the top of the page.")
    if new.requirement is None and not new.unsure:
        raise PursuantError("Name a requirement, or ask about what is unsure.")
    offer_rejudging(app_context, review.id, llm, FindingChoice(new.requirement, new.subject, new.unsure))
    return {"review": review.id}


@router.get("/reviews/{review_id}/offers")
def list_offers(app_context: ContextDependency, review: TheReview) -> dict[str, Estimate]:
    """Return the runs that wait for consent, by id."""
    return {offer.id: offer.estimate for offer in app_context.offers_of(review.id)}


@router.post("/offers/{offer_id}", status_code=204)
def accept_offer(app_context: ContextDependency, offer_id: str) -> None:
    """Send the text to the model."""
    if not (offer := app_context.offers.pop(offer_id, None)):
        raise NotFound("This run has been started or cancelled already, or the model has been changed.")
    offer.start()


@router.delete("/offers/{offer_id}", status_code=204)
def decline_offer(app_context: ContextDependency, offer_id: str) -> None:
    app_context.offers.pop(offer_id, None)


@router.post("/reviews/{review_id}/questions", status_code=202)
def ask_every_subject(app_context: ContextDependency, review: TheReview, new: NewQuestion) -> AskedQuestion:
    """Add a position or a question as a column, and judge it. With a model, that ends in an offer."""
    llm, workspace = app_context.llm_of(new.judge), app_context.workspace
    name = add_question(workspace, review.id, new.text, new.reading).id
    choice = FindingChoice(name)
    if llm:
        offer_rejudging(app_context, review.id, llm, choice)
    else:
        app_context.jobs.start(
            review.id,
            "Judging",
            lambda job: rejudge(workspace, review.id, choice, app_context.settings, None, job.listener),
        )
    return AskedQuestion(requirement=name, column=link(f"/reviews/{review.id}/column", requirement=name))


@router.patch("/reviews/{review_id}/questions")
def keep_or_remove_question(app_context: ContextDependency, review: TheReview, new: SettledQuestion) -> dict[str, str]:
    """Keep an asked column in the rulebook, which other reviews can then use, or remove it."""
    if app_context.jobs.is_busy(review.id):
        raise Conflict("This review is being judged. Wait for that, or stop it.")
    return {"rulebook": settle_question(app_context.workspace, review.id, new.requirement, keep=new.keep).choice}
