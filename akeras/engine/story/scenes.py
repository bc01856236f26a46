"""The privileged scene: prepared ahead, shown once, then kept for those who were present."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from ..documents import Document
from ..news import News, NewsKind
from ..order_context import ONLY_THE_ORGA, OrderContext, random_key
from ..orders import OrgaOrder
from ..refusals import Refusal
from ..schema import Key, Name, Prose, Widget
from ..story_state import Pictures, Scene
from ..text import Text, say
from ..world import AnyWorld

UNKNOWN_SCENE = Refusal("unknown_scene", say("There is no scene “{key}”."))
NO_SCENE_SHOWN = Refusal("no_scene_shown", say("No scene is being shown."))
NOBODY_PRESENT = Refusal("nobody_present", say("Nobody is present: open the session first."), waivable=True)


class PrepareScene(OrgaOrder[AnyWorld]):
    kind = "prepare_scene"
    title = say("Prepare a scene")
    guards = ("scene",)

    scene: Key | None = None  # rewrites that one
    name: Name
    text: Prose | None = None
    pictures: Pictures = []

    @classmethod
    def form_values(cls, world: AnyWorld, given: Mapping[str, Any]) -> Document:
        scene = world.scenes.get(given.get("scene", ""))
        return {"name": scene.title, "text": scene.text, "pictures": scene.pictures} if scene else {}

    def describe(self, world: AnyWorld) -> Text:
        return say("The scene “{title}” is prepared.", title=self.name)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        scene = world.scenes.setdefault(self.scene or random_key(), Scene(title=self.name))
        scene.title, scene.text, scene.pictures = self.name, self.text, self.pictures
        context.tell(self.describe(world), ONLY_THE_ORGA)


class SceneOrder(OrgaOrder[AnyWorld]):
    scene: Annotated[Key, Widget("hidden")]

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if self.scene not in world.scenes:
            yield UNKNOWN_SCENE(key=self.scene)


class OpenScene(SceneOrder):
    kind = "open_scene"
    title = say("Show the scene")

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if not world.present():
            yield NOBODY_PRESENT

    def describe(self, world: AnyWorld) -> Text:
        return say("Informants report a scene.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        scene = world.scenes[self.scene]
        scene.present = sorted({*scene.present, *world.present()})
        if scene.turn is None:
            scene.turn = world.turn
        world.stage.scene, world.stage.curtain = self.scene, False
        context.tell(self.describe(world), news=News(NewsKind.SCENE))


class DropScene(SceneOrder):
    kind = "drop_scene"
    title = say("Discard the scene")

    def describe(self, world: AnyWorld) -> Text:
        return say("A scene is discarded.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        del world.scenes[self.scene]
        if world.stage.scene == self.scene:
            world.stage.scene = ""
        context.tell(self.describe(world), ONLY_THE_ORGA)


class CloseScene(OrgaOrder[AnyWorld]):
    kind = "close_scene"
    title = say("End the scene")

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if not world.stage.scene:
            yield NO_SCENE_SHOWN

    def describe(self, world: AnyWorld) -> Text:
        return say("The scene ends.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.stage.scene = ""
        context.tell(self.describe(world), ONLY_THE_ORGA)


class Curtain(OrgaOrder[AnyWorld]):
    kind = "curtain"
    title = say("Curtain")

    down: bool = True

    def describe(self, world: AnyWorld) -> Text:
        return say("The curtain falls.") if self.down else say("The curtain rises.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.stage.curtain = self.down
        context.tell(self.describe(world), ONLY_THE_ORGA)
