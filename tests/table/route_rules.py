"""Who may use each route. `*` stands for a parameter, and a rule for `prefix/**` covers all below it."""

PUBLIC = "anybody"
SEAT = "any seat of the campaign"
GIVER = "the ORGA, and the faction whose order it is"
ORGA = "the ORGA's seat"
ENDED = "the ORGA's seat, and any seat once the campaign has ended"
FOG_LIFTED = "the ORGA's seat, and any seat once the fog is lifted"
ADMIN = "a signed-in admin with the permissions"
LAPTOP = "the laptop itself, while there is no admin"
DEMO = "anybody, for a demo campaign only"

SHARED = {
    "view": SEAT,
    "steps": SEAT,
    "dice": ORGA,
    "prices": ORGA,
    "seats": ORGA,
    "orders": SEAT,
    "orders/*/approve": ORGA,
    "orders/*/reject": ORGA,
    "orders/*/withdraw": GIVER,
    "plans": SEAT,
    "plans/approve": ORGA,
    "plans/resume": SEAT,
    "pictures": ORGA,
    "pictures/*": SEAT,
}
PAPER_AND_MEMORY = """paper paper-map paper-factions paper-slips paper-state history take-back
    chronicle edit-gazette dossiers ledger eyes eyes/*/ eyes/*/* eyes/*/live"""
RULES = {
    **{f"{root}{route}": rule for root in ("api/v1/", "t/*/") for route, rule in SHARED.items()},
    "": PUBLIC,
    "credits": PUBLIC,
    "icons/*.svg": PUBLIC,
    "healthz": PUBLIC,
    "language/setlang/": PUBLIC,
    "s/*": PUBLIC,
    "admin/login/": PUBLIC,
    "setup": LAPTOP,
    "demo/*": DEMO,
    "demo/seat/*": DEMO,
    "admin/**": ADMIN,
    "backups/**": ADMIN,
    "campaigns/*/console": ADMIN,
    "t/*/": SEAT,
    "t/*/live": SEAT,
    "t/*/panel/*": SEAT,
    "t/*/ground": SEAT,
    "t/*/sheet/*": SEAT,
    "t/*/rules": SEAT,
    "t/*/help": SEAT,
    "t/*/gazette": SEAT,
    "t/*/card": ORGA,
    "t/*/cards": ORGA,
    "t/*/cards/new": ORGA,
    "t/*/cards/*/replace": ORGA,
    "t/*/connect": ORGA,
    "t/*/address": ORGA,
    "t/*/online": ORGA,
    "t/*/cue": ORGA,
    "t/*/desk": ORGA,
    "t/*/colleagues": ORGA,
    "t/*/effects": ORGA,
    "t/*/tablet": ORGA,
    **{f"t/*/{page}": ORGA for page in PAPER_AND_MEMORY.split()},
    "t/*/own-replay": SEAT,
    "t/*/dossier": SEAT,
    "t/*/time-lapse": ENDED,
    "t/*/replay": FOG_LIFTED,
    "t/*/charts": FOG_LIFTED,
    "t/*/tabletop/*": ORGA,
    "t/*/tabletop/*/result": ORGA,
    "t/*/practice": SEAT,
    "practice": ADMIN,
    "demo/practice/": DEMO,
    "workshop/**": ADMIN,
}
