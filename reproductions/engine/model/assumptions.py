"""What a run had that the report does not give."""

from reproductions.engine.model.statements import Statement, Wording

Assumption = Statement


class Assumed(Wording):
    """About the run as a whole."""

    SUBSTITUTE = "the reported version, {}, is not on offer, so {} was run in its place"
    GUESSED_VERSION = "the thread names no exact version, so {} was used: {}"
    LOGGED_VERSION = "the report names {}, and its debug log was written by {}, which was run"
    ASKED_FOR = "it was run on {}, as asked, in place of the reported version"
    OTHER_CLI = "it was run with {} {}, and the report used {} {}"
    MASKED = "secrets are masked, so made-up values were run in their place"
    REUSED = "results of earlier runs were reused, which had the same files and the same binaries"
    OFFLINE = "the provider ran with made-up credentials, and with settings that need no network"
    SYNTHESISED = "the state was made up from a plan, with made-up ids, and was not refreshed"
    REFRESHED = "the state was made up from a plan, and refreshed from the debug log"
    STAND_IN = "the API was {}"
    REPAIRED = "{}"
    FROM_COMMENT = "the configuration is from comment {}"
    FROM_PLAN = "the configuration was built from the pasted plan of {}"
    FROM_ERROR = "the configuration was built from the error: {} with {} set to {}"
    FROM_LOG = "the configuration of {} was built from the debug log"
    WRAPPED = "the report's snippet of {} was put into a made-up {}"
    MADE_UP_FILE = "{} is a made-up file"
    LINK = "{} is a link to {}, as the report tells"


class Completed(Wording):
    """About one block or value."""

    VALUE = "{} is {} ({})"
    BLOCK = "{} was added ({})"
    MERGED = "the report's separate snippet of {} was put into {}"
    DEPENDENCY = "{} was added, because an apply needs it to exist"
    CHART = "the chart of {} is made up: it has one ConfigMap, and comes from a repository in the sandbox"
    PATH = "the path in {} of {} is made up"
    PASSED_IN = "{} has the value that the report passes in"
    ONE_INSTANCE = "{} in {} was set to give one instance: {}"
    MOVED = "{} in {} was moved into {}, where its schema has it"
    SET_ASIDE = "the {} block was left out: {}"
    NOT_IN_LOG = "{} was left out, because the debug log has none"
    NOT_REPLAYED = "{} was left out of the replay"
    ONE_REPLAYED = "one instance of {} is replayed"


class Dropped(Wording):
    """A part of the reporter's configuration that was not run as written. It could be the trigger."""

    LEFT_OUT = "{} was left out: {}"
    PART_LEFT_OUT = "{} was left out of {}: {}"
    BLOCKING = "{} was left out, because it blocked the run: {}"
    REPLACED = "the value of {} in {} was replaced, because it blocked the run: {}"
    REWRITTEN = "{} in {} was rewritten to the syntax that its schema has"
    LISTED = "the {} blocks in {} were rewritten as a list, as its schema has them"
    MODERNISED = "{} in {} was rewritten from the syntax of Terraform 0.11"


class Acted(Wording):
    """What happens in the steps."""

    PLANNED_AGAIN = "the configuration is applied, and planned again"
    DESTROYED = "the configuration is applied, and destroyed"
    UPGRADED = "the state is from release {}"
    UPGRADED_FROM_ANOTHER = "the state is from release {}, in place of {}"
    IMPORTED = "{} is imported as {}"
    TWO_VERSIONS = "the two versions of the configuration are run one after the other"
    AS_PLANNED = "the edit of {} is the one that the pasted plan shows"
    EDITED = "{} (the report says: {})"
    TIMED_OUT = "its first apply times out, after a wait that tfrepro shortened, and it is planned again"
    NEW_CHART = "the version in Chart.yaml is raised from {} to {}"
    OUTSIDE = "outside Terraform: {}"
    AS_LOGGED = "the resource {}, as in the debug log"


class Supplied(Wording):
    """What makes a scenario ours. A symptom that is only told cannot vouch for it."""

    UPGRADE = "tfrepro supplied an upgrade from {}, which the report does not tell of"
    EARLIER_RELEASE = "tfrepro chose {} as the release that wrote the state"
    VALUES = "tfrepro chose the value of {}"
    CONFIGURATION = "the configuration is from someone other than the reporter"
    CARRIED = "{}"
