"""Why a run settles nothing. A doubt's class says what could settle it, and `decide` looks at nothing else of it."""

from reproductions.engine.model.statements import Statement, Wording

Doubt = Statement


class NoFault(Wording):
    CLAIMED = "the thread does not report a bug, so nothing was run"


class NotOffered(Wording):
    PROVIDER = "none of the download sources has the provider {}"
    UNTRUSTED = (
        "tfrepro has no profile for {}, and a report's text may not choose what is downloaded. "
        "Name the provider yourself, or the repository that the report is from"
    )


class NeedsReporter(Wording):
    LACKING = "the thread does not give {}"
    RESOURCE = "the thread does not give a configuration of {}"
    STATE = "the error is about stored state, and the thread does not give it"


class NeedsApi(Wording):
    # Before any run
    API_ERROR = "the reported error comes from the API, or from waiting for it: {}"
    NO_STAND_IN = "the {} depends on what the API stores and gives back, and tfrepro has no emulator of this API"
    # The symptom did not appear
    OF_AN_APPLY = "the symptom comes with an apply or a refresh, and those need the provider's API"
    NO_EDIT = "the thread describes no edit that could be planned, so the symptom depends on what the real API answers"
    ANSWERS = "it could come from what the real API answers"
    STRAY_DIFF = "it could come from what the real API answers. The diff that did appear is not the report's: {}"
    DRIFT_IN_LOG = "ask for a debug log of an apply, followed by a plan that still has the diff"
    NOT_IN_LOG = "the log itself does not show it either. Ask for a debug log of a run that does"
    API_VALUE = "{} is {} here, and the reported value could come from what the real API answers"
    ENDED = "every command ended, and the hang could come from what the real API answers"
    THEIR_CLUSTER = "it could come from real pods, an operator, a webhook, a chart's content or a cloud's own rules"
    THEIR_SERVER = "it could come from the data, settings or permissions on the reporter's server"
    OTHER_SERVER = "it could depend on the server, which was {} {}, where the report names {}"
    OTHER_CALLS = "it does not make the call that the API refused, and only the real API can judge those that it makes"
    # The run was blocked
    NOT_INSTALLED = "the {} cannot stand in for the API here: {}"
    REFUSED_CALL = "the provider called its API, which the sandbox cannot reach: {}"
    RETRIED_OFFLINE = "the provider tried {} {} times, and the sandbox has no network"
    # What appeared may be the doing of a synthesised state, or of a step
    NOT_REPEATED = "it did not repeat in a second run, with other made-up values in the state"
    EARLIER_VALUE = "the earlier value of {} is made up, where the API may have given another"
    DID_NOT_TAKE = "the change that was made outside Terraform had no effect"
    # A stand-in blocked the run, or may have caused what appeared. {0} is its noun
    NEVER_ANSWERED = "the provider waits for an answer to {1} that the {0} never gives"
    RETRIED = "the provider tried {1} {2} times, and the {0} refused it each time with {3}"
    NOT_IMPLEMENTED = "the {0} does not implement {1}"
    BAD_ANSWER = "the {0} could not stand in for {1}: {2}"
    CONTROL = "the plan on the {0} was not empty even with nothing edited: {1}"
    OTHER_PLAN = "the plan on the {0} differs from the reported one: {1}"
    NOT_KEPT = "the {0} does not keep the edited value"
    EXTRA_VALUE = "{1} is {2} in the {0}'s answer to {3}, and may not be in the real one"
    LOST_VALUE = "{1} was sent to the {0}, and is absent from its answer to {2}"
    LOST_RESOURCE = "the resource is absent from the {0}'s answer to {1}"
    EMULATED_VALUE = "the value of {1} comes from the {0}'s answer to {2}, and the real API's may differ"
    CRASH_ON_ANSWER = "the provider may have crashed only because the {0} leaves something out of its answer to {1}"
    NO_CLEAN_RUN = (
        "the {0} may be the cause, since the resource did not work on it with other arguments or releases either"
    )
    ERROR_ON_ANSWER = "the error depends on the {0}'s answer to {1}, and the real API's may differ"
    NOT_ON_THE_SERVER = "the {0} lacks something that the reporter's may have had: {1}"
    UNKNOWN_TO_THE_SERVER = "the {0} does not know {1}, which may need another version or edition"
    NEWER_SERVER = "the {0} is version {1}, and may refuse what the reported {2} accepts"
    MADE_UP_PART = "it may depend on {}, which is made up"
    TIMED_OUT = "a wait timed out on the {0}, as it would for anything that is missing there: {1}"


class Unproven(Wording):
    # Before any run
    OTHER_PROVIDER = "the reported error is on {}, which belongs to another provider"
    NETWORK_OR_WAIT = "nothing was run, since the reported error needs a network or a long wait: {}"
    NO_SYMPTOM = "no error, panic or plan was recognised in the thread, so there is nothing to compare a run with"
    TOO_OLD = "release {} works only with Terraform 0.11, which none of the download sources has"
    ONLY_ITS_VERSION = "the report is of an argument or type that the provider lacks, which only its version can show"
    UNREADABLE = "the configuration is not readable HCL, {}"
    # The run was blocked
    OTHER_CRASH = "the provider crashed, but not as reported: {}"
    OTHER_ERROR = "the {} failed for another reason{}: {}"
    NOT_COMPARED_ERROR = "the apply failed, but the report does not quote this error or any other: {}"
    FAILED = "the {} failed: {}"
    NO_TEST = "the steps ran, but none of them could show this symptom"
    # What appeared may be our doing
    CARRIED = "tfrepro wrote these configurations and nobody has edited them, so it is still true that {}"
    NOT_REPEATED = "it did not repeat in a second run, with other placeholders"
    OUR_PART = "the made-up part of {} alone gives the same error"
    SANDBOX = "it may only be because the sandbox has no network and none of the reporter's files"
    REPLACED_PART = "it is about a part of the configuration that tfrepro replaced"
    UNGIVEN_PART = "it is about a part of the resource that the report does not give"
    MAY_BE_SET = "the argument that it asks for may be in the part of the resource that the report leaves out"
    ADDED = "{} is not from the report"
    MAY_BE_UNSET = "whether {} is set depends on a value that is not in the report"
    PLACEHOLDER = "the value of {} is a placeholder, or is built from one"
    DEFAULT = "it depends on the default of {}, and the reporter may have used another value"
    REDACTED = "the value of {} is redacted"
    NO_TRACE = "the report has no stack trace, and the crash may come from a part that tfrepro made up"
    CUT_SHORT = "the report's error is cut short, and what is left fits other errors too"
    HALF_AN_EDIT = "the report also edits {}, and the error may come from leaving that out"
    # What appeared may be ordinary
    CONTROL = "the plan was not empty even with nothing edited: {}"
    OTHER_PLAN = "the plan differs from the reported one: {}"
    OTHER_RESOURCE = "the report blames {}, and it appeared only on {}"
    WENT_AWAY = "it went away with the next apply, and the report says that it stays"
    IMPURE = "{} calls a function that gives a new value in every plan"
    NOT_APPLIED = "the edit of {} has not been applied, so a diff is expected"
    NOTHING_CHANGED = "nothing was changed, so an empty plan is expected"
    NO_CONTRAST = "no other edit showed a diff either, so an empty plan proves nothing"
    IGNORED = "the edited argument is under ignore_changes"
    PLAN_IS_RIGHT = "the reporter seems to expect this plan, and to complain of something else"
    UNCLEAR_COMPLAINT = "a healthy provider can plan this too, and the report does not say that this plan is wrong"
    # The steps may not be the reporter's
    GUESS = "the step that was run is only a guess at “{}”"
    UNREAD = "the step “{}” was not understood"
    STEP_LEFT_OUT = "the report's “{}” is not among the steps that were run"
    UNEXPLAINED = "the report also says “{}”, which the steps do not cover"
    NO_HISTORY = "the report starts from an existing resource, and does not say how that was created"
    OTHER_STATE = "the pasted plan starts from a state in which {} is {}, and the steps do not set that"
    NO_EDIT = "the edit that the thread describes was not understood"
    TWO_EXAMPLES = "the report gives two configurations, and does not say which was applied"
    ASSUMED_STEP = "the report does not give all of this step: {}"
    # The symptom could not have appeared
    PROPOSED = "a proposal cannot show that a symptom is absent"
    SUBSTITUTED = "this is not the reported version"
    GUESSED_VERSION = "the thread does not settle which version is meant"
    OVER_A_LIMIT = "a piece of HCL was left out, since {}"
    TOO_MANY_PIECES = "only the first {} pieces of HCL were used"
    MARKED = "some values are still marked `# assumed:`"
    DROPPED = "tfrepro changed the configuration, and that may have taken out the trigger: {}"
    PARTIAL = "the report gives only a part of the configuration"
    UNDECLARED = "some values are not in the report"
    UNKNOWN_VALUE = "the value of {} is not in the report"
    OTHER_DIFF = "the report may mean another diff than the one that was planned"
    NO_MESSAGE = "the report quotes no message"
    NO_COMMAND = "the report does not say which command fails"
    CRASH_NEEDS_STATE = "a crash can depend on state or on what the API answers"
    NEEDS_STATE = "the report involves an earlier apply, import or upgrade"
    MAY_NEED_APPLY = "the reported error may only come with an apply or an existing resource"
    OTHER_CONFIGURATION = "the report quotes no error, and may mean another configuration than the one it gives"
    ARGUMENT_UNSET = "the configuration does not set the argument that the report is about"
    NO_INSTANCE = "the configuration plans no instance of the resource"
    LINE_ABSENT = "the line that the error quotes is not in the configuration"
    VALUE_ABSENT = "the configuration is not seen to hold the value that was refused"
    CONFLICT_ABSENT = "the configuration does not have the arguments that were in conflict"
    ALREADY_ADDED = "the configuration may be the one with the missing argument added"
    # A wrong value
    NO_VALUE = "the report gives no value to compare with. A maintainer can give one with their own steps"
    NO_ATTRIBUTE = "no resource, data source or output in the run has {}"
    OTHER_VALUE = "{} is {} here, and may be otherwise with what the report does not give"
    NOT_COMPARED = "{} is {}, which cannot be compared with the report's value"
    CONFIGURED = "{} has the value that the configuration gives it"
    MAY_BE_CONFIGURED = "{} is {} when it is left out, and the reporter's full configuration may set it"
    ORDINARY_VALUE = "{} is {} in many configurations, and this one is not the report's own"
    # A hang
    ENDED = "every command ended, and what made it hang may not be in the report"
    OTHER_COMMAND = "{} did not end, and the report says that {} hangs"
    ASKED_TO_WAIT = "{} did not end, but {} may ask it to wait"
    REACHED_OUT = "{} did not end, but the provider was using the network or another program, which the sandbox lacks"
    STUCK_ELSEWHERE = "{} did not end, but it was not seen to be stuck on the resource that the report is about"
    NO_END = "the same steps did not finish with only the required arguments either, so the sandbox may be the cause"
    # A replay
    UNANSWERED = "the log has no answer to {}"
    UNANSWERED_AS_SENT = "the log has no answer to {} as it was sent: {}"
    GUESSED_ANSWER = "the log does not show which response belongs to {}. A log made with -parallelism=1 would"
    TRUNCATED = "the log has only a truncated copy of {}"
    CUT_BY_PROVIDER = "the provider itself cut {} after {} KB, so another log would hold no more of it"
    LEFT_OUT_BY_PROVIDER = "the provider never logs the body of {}, so another log would hold no more of it"
    BINARY = "{} is binary data, which no debug log keeps in a form that can be replayed"
    NO_CALLS = "the provider asked nothing of the API"
    OTHER_REQUEST = "a request is not as in the log: {}"
    OTHER_RELEASE = "the log is of another release, and {}"
    WHICH_OBJECT = "{} could be about any of {} objects in the log"
    CRASH_ELSEWHERE = "the report has no stack trace, and the log's crash is not in a command that its steps name"
    LOG_HAS_OTHER_CRASH = "the log's own crash is another"
    NO_TRACES = "neither the report nor the log has a stack trace to compare with"
    MASKED = "{} is masked in the log"
    MASKED_ANSWER = "the log does not show the crash, and its answer to {} has a masked value"
    NOTHING_SENT = "the apply sent none of the changes that the log's did"
    LOG_HAS_OTHER_PLAN = "the log's own plan is not the reported one: {}"
    LOG_HAS_NO_CHANGE = "the log's own plan has no such change"
    NO_PLANS = "neither the report nor the log has the plan, and a value that the report changed would give a diff too"
    OTHER_CHANGE = "the plan has {}, which is not the change in the {}"
    ONLY_IN_LOG = "the log itself shows it. The report's configuration may lack a part"
    # Another release
    NEW_REQUEST = "it sends another request, and the log cannot say how the API would answer that: {}"
    SOME_REMAIN = "only some of the errors are gone, such as: {}"
    LACKS_SETTING = "the provider has no {}, which the symptom needs"
    CLEAN_ONLY_ONCE = "one run was clean and the next was not, so the symptom may come and go"
    FAILS_LATER = "{} now passes, but the apply fails on the same value: {}"
