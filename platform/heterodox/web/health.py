"""Whether the store answers and the sweeper is running."""

from heterodox.matches.outages import HEARTBEAT, is_late
from heterodox.protocol import Json
from heterodox.system.route import Route
from heterodox.web.call import Call


def health(call: Call) -> Json:
    heartbeat = call.site.store.get(HEARTBEAT)
    if heartbeat is None:
        return {"status": "ok", "sweeper": "not_started", "swept": None}
    late = is_late(heartbeat, call.site.now())
    return {
        "status": "degraded" if late else "ok",
        "sweeper": "late" if late else "running",
        "swept": heartbeat.data["at"],
    }


ROUTES = [Route("GET", "/v1/health", health)]
