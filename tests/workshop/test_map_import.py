import pytest

from tests.maps.samples import feature, geojson, square

from .tables import harad, stored
from .uploads import upload

pytestmark = pytest.mark.django_db
APART = geojson(*(feature(square(x, 0), name=f"t{x}") for x in (0, 11, 22)))


def test_a_doubtful_map_is_kept_only_when_the_orga_insists(bench):
    editor = bench(campaign := harad())
    asked = editor.post("import-map", file=upload(APART), keep="")
    assert "3 of the 3 territories have no neighbour" in asked.text and campaign.entry_set.count() == 1
    ticks = {"digest": asked.context["digest"], "answer:shapes": asked.context["job"].candidates_digest}
    nothing = editor.post("import-map", file=upload(APART), keep="anyway", **ticks)
    assert "Keep at least one" in nothing.text and "answer:shape:t11" in nothing.text
    ticks |= {"answer:shape:t0": "on", "answer:shape:t22": "on"}
    editor.post("import-map", file=upload(APART), keep="anyway", **ticks)
    assert list(stored(campaign).territories) == ["t0", "t22"]
