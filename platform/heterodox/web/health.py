"""Whether the store answers and takes writes, the sweeper runs, and every match has its game."""

from heterodox.matches import listing
from heterodox.matches.watch import is_late, watch, with_heartbeat
from heterodox.protocol import Json
from heterodox.system.route import Route
from heterodox.web.call import Call


def health(call: Call) -> Json:
    site, now = call.site, call.site.now()
    [heartbeat], paused = with_heartbeat(site), listing.paused_games(site.store)
    swept = heartbeat.data["at"] if heartbeat else None
    late, failing = bool(heartbeat and is_late(heartbeat, now)), watch(site).is_failing(now)
    return {
        "status": "degraded" if late or failing or paused else "ok",
        "sweeper": "not_started" if swept is None else "late" if late else "running",
        "swept": swept,
        "writes": "failing" if failing else "ok",
        "paused_games": paused,
    }


ROUTES = [Route("GET", "/v1/health", health, public=True)]
