"""References to the catalogue's entries, as types for the state, the orders and other entries."""

from typing import Annotated

from akeras.engine.schema import Key, Ref

GoodKey = Annotated[Key, Ref(("goods",))]
UnitKey = Annotated[Key, Ref(("units",))]
UnitOrTag = Annotated[Key, Ref(("units",), or_tag=True)]
TerrainKey = Annotated[Key, Ref(("terrains",))]
TechnologyKey = Annotated[Key, Ref(("technologies",))]
WareKey = Annotated[Key, Ref(("goods",), also=("prisoners",))]
# Whatever a line of a statement can count.
ItemKey = Annotated[Key, Ref(("goods", "units"), also=("prisoners", "territory"))]

# In records of the past.
PastGoodKey = Annotated[Key, Ref(("goods",), or_removed=True)]
PastUnitKey = Annotated[Key, Ref(("units",), or_removed=True)]
PastItemKey = Annotated[Key, Ref(("goods", "units"), also=("prisoners", "territory"), or_removed=True)]
