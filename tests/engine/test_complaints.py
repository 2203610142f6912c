"""What an API's error is taken to refuse."""

import pytest

from reproductions.engine.terraform.complaints import complaint_in

AWS = "creating Box (a): operation error Box: CreateBox, https response error StatusCode: 400, RequestID: 1, api error "
AZURE = 'updating Box "a": box.Client#Update: Failure sending request: StatusCode=400 -- Original Error: Code="Bad" '
GOOGLE = 'Error updating Box "projects/p/boxes/a": googleapi: Error 400: '


@pytest.mark.parametrize(
    ("message", "sort", "names", "value"),
    [
        (
            GOOGLE + "The update_mask in the UpdateBoxRequest must be set, and hold paths.",
            "absent",
            "update_mask",
            None,
        ),
        (GOOGLE + "Required field 'resource.lid' not specified, required", "absent", "resource.lid", None),
        (
            GOOGLE + "Invalid value for field 'resource.lid.size': '0'. Too small, invalid",
            "value",
            "resource.lid.size",
            "0",
        ),
        (
            GOOGLE + "Invalid JSON payload received. Unknown name \"lid\" at 'box': Cannot find field.",
            "present",
            "lid",
            None,
        ),
        (GOOGLE + "Invalid value for field 'lid': ''. A lid must be specified., invalid", "absent", "lid", None),
        (GOOGLE + "At least one of lid_size or lid_count must be set.", "absent", "lid_size lid_count", None),
        (GOOGLE + "Must specify a field to update.", "no change", "", None),
        (GOOGLE + "Only one of lid_size and lidCount can be set.", "together", "lid_size lidCount", None),
        (AWS + "InvalidParameterCombination: No modifications were requested", "no change", "", None),
        (
            AWS + "InvalidParameterCombination: The parameter iops is not supported for gp2 boxes.",
            "present",
            "iops",
            None,
        ),
        (
            AWS + "InvalidParameterCombination: You can't specify LidSize when BoxType is flat.",
            "present",
            "LidSize",
            None,
        ),
        (AWS + "InvalidParameterValue: When BoxType is flat, LidSize must be provided.", "absent", "LidSize", None),
        (AWS + "InvalidParameterValue: Invalid LidSize: 0. It starts at 1.", "value", "LidSize", "0"),
        (AWS + "InvalidParameterValue: Value () for parameter lidId is invalid.", "value", "lidId", ""),
        (AWS + "MissingParameter: The request must contain the parameter LidId", "absent", "LidId", None),
        (
            AWS + "ValidationError: Box attribute key 'lid.open.enabled' is not recognized",
            "present",
            "lid.open.enabled",
            None,
        ),
        (
            AWS + "ValidationException: 1 validation error detected: Value '0' at 'lids.1.member.size' failed "
            "to satisfy constraint: Member must have value greater than or equal to 1",
            *("value", "lids.size", "0"),
        ),
        (AWS + "ValidationException: Value null at 'lid' failed to satisfy constraint", "absent", "lid", None),
        (AZURE + "Message=\"Changing property 'lid.size' is not allowed.\"", "changed", "lid.size", None),
        (AZURE + "Message=\"Required parameter 'lidSize' is missing (null).\"", "absent", "lidSize", None),
        (
            AZURE + "Message=\"Property id '' at path 'properties.lid.id' is invalid.\"",
            "value",
            "properties.lid.id",
            "",
        ),
        (
            AZURE + 'Message="Feature properties.lid-on requires a Large sku to be set."',
            "present",
            "properties.lid-on",
            None,
        ),
        ('Box "a" is invalid: spec.lids[0].size: Invalid value: 0: must be positive', "value", "spec.lids.size", "0"),
    ],
)
def test_what_is_refused_is_read_from_the_error(message, sort, names, value):
    complaint = complaint_in(message)
    assert (complaint.sort, " ".join(map(".".join, complaint.names)), complaint.value) == (sort, names, value)


@pytest.mark.parametrize(
    "message",
    [
        AWS + "LimitExceededException: LidCount must be at most 5 for this account",
        AWS + "AccessDenied: LidSize is not allowed for this user",
        AWS + "InvalidParameterValue: The role does not have the required permissions. RoleArn is invalid.",
        AWS + "InvalidParameterValue: LidName is invalid: a lid with that name already exists",
        AWS + "InvalidParameterValue: Invalid LidId: lid-1 does not exist",
        AWS + "InvalidBoxState: LidSize cannot be modified now",
        AWS + "InvalidParameterValue: Invalid LidSize: <redacted>",
        AWS + "InvalidParameterValue: The request is wrong",
        AWS.replace("400", "409") + "Conflict: LidSize cannot be modified",
        AWS.replace("400", "500") + "Oops: LidSize is required",
        GOOGLE + "Invalid value for field 'resource.lids': '9'. Quota 'LIDS' exceeded.",
        GOOGLE.replace("400", "403") + "lid_size is not allowed.",
        GOOGLE.replace("400", "404") + "lid_size is required.",
        AZURE + 'Message="Property lidSize is not allowed. It was disallowed by policy."',
    ],
)
def test_an_error_about_the_account_or_the_moment_refuses_nothing(message):
    assert complaint_in(message) is None


def test_the_call_is_read_from_what_the_provider_says():
    aws, azure = complaint_in(AWS + "Bad: LidId is required"), complaint_in(AZURE + 'Message="lidId is required"')
    assert (aws.operation, aws.phases, azure.operation, azure.phases) == ("CreateBox", {"create"}, "", {"update"})
    either = complaint_in(
        'creating/updating Box: PUT https://example.com/a: unexpected status 400: Message="lid is required"'
    )
    assert (either.phases, either.method) == ({"create", "update"}, "PUT")
