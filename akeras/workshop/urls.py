from django.urls import URLPattern, URLResolver, include, path

from .web import (
    campaigns,
    catalogue,
    dossiers,
    editing,
    effects,
    emblems,
    history,
    importing,
    paper,
    roster,
    sharing,
    view_as,
)

# Each list is flat, since a board finds its picture at the relative address `pictures/<key>`.
of_a_campaign = [
    path("", campaigns.overview, name="overview"),
    path("clone", campaigns.clone),
    path("rehearse", campaigns.rehearse),
    path("archive", campaigns.archive),
    path("delete", campaigns.delete, name="delete"),
    path("download", campaigns.download),
    path("map", editing.editor, name="map"),
    path("place", editing.place),
    path("backdrop", editing.backdrop),
    path("pictures", editing.add_picture),
    path("pictures/<key>", editing.picture),
    path("factions", editing.factions, name="factions"),
    path("emblem", emblems.set_emblem),
    path("rules", editing.rules),
    path("catalogue", catalogue.table, name="catalogue"),
    path("save-figures", catalogue.save_figures),
    path("entry", catalogue.entry),
    path("save-entry", catalogue.save_entry),
    path("share-rules", sharing.share),
    path("download-rules", sharing.download),
    path("check", editing.check),
    path("edits", editing.edit),
    path("sketch", editing.sketch),
    path("undo", editing.undo),
    path("redo", editing.redo),
    path("import-map", importing.import_map),
    path("import-roster", roster.import_roster),
    path("generate", importing.generate),
]
for_admins: list[URLPattern | URLResolver] = [
    path("", campaigns.new, name="new"),
    path("<slug:slug>/", include(of_a_campaign)),
]
for_seats = [
    path("effects", effects.control),
    path("paper", paper.choose),
    path("paper-map", paper.whole_map),
    path("paper-factions", paper.faction_sheets),
    path("paper-slips", paper.slips),
    path("paper-state", paper.state_sheet),
    path("history", history.history),
    path("replay", history.replay),
    path("own-replay", history.own_replay),
    path("dossier", dossiers.download),
    path("dossiers", dossiers.choose),
    path("time-lapse", history.time_lapse),
    path("take-back", history.take_back),
    path("chronicle", history.chronicle),
    path("charts", history.charts),
    path("ledger", history.ledger),
    path("eyes", view_as.choose),
    path("eyes/<slug:other_id>/", view_as.look),
    path("eyes/<slug:other_id>/<path:page>", view_as.look),
]

urlpatterns = [
    path("workshop/", include((for_admins, "workshop"))),
    path("t/<slug:public_id>/", include(for_seats)),
]
