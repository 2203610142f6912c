"""The answers in the reporter's debug log. `judges.replayed` holds a run against it to the log."""

from reproductions.engine.stand_ins.base import StandIn


class Replay(StandIn):
    name = "replay"
    method = "replay"
    noun = "log"
    assumption = "replayed from the debug log. No cloud was called"
    is_faithful = True
    modules = ("reproductions.engine.recordings.player", "reproductions.engine.recordings.request")
