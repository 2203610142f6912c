"""Go for what the library has no step for. Each is declared inside the test, so that two files cannot clash."""

# It rests on the library's layout, TF_ACC_TEMP_DIR/plugintest*/work*, and fails the test if that changes.
WORKING_FOLDER = """\
must := func(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
// The provider runs in this process. So the test moves to Terraform's folder, where both see the same files.
start, err := os.Getwd()
must(err)
root := t.TempDir()
t.Setenv("TF_ACC_TEMP_DIR", root)
must(os.Chdir(t.TempDir()))
defer func() { must(os.Chdir(start)) }()
enterWorkingFolder := func() {
	found, _ := filepath.Glob(filepath.Join(root, "plugintest*", "work*"))
	if len(found) != 1 {
		t.Fatalf("Terraform's folder was not found in %s", root)
	}
	must(os.Chdir(found[0]))
}"""

KEEP_STATE = """\
// A step between these two changes the real objects, and Terraform is left not knowing of it.
var savedState []byte
saveState := func() {
	savedState, err = os.ReadFile("terraform.tfstate")
	must(err)
}
restoreState := func() { must(os.WriteFile("terraform.tfstate", savedState, 0o600)) }"""

FORGET = """\
// As terraform state rm does. Terraform does not import what it already manages.
forget := func(kind, name string) {
	text, err := os.ReadFile("terraform.tfstate")
	must(err)
	var state map[string]json.RawMessage
	var all, kept []json.RawMessage
	must(json.Unmarshal(text, &state))
	must(json.Unmarshal(state["resources"], &all))
	for _, each := range all {
		var it struct{ Mode, Type, Name string }
		must(json.Unmarshal(each, &it))
		if it.Mode != "managed" || it.Type != kind || it.Name != name {
			kept = append(kept, each)
		}
	}
	state["resources"], err = json.Marshal(kept)
	must(err)
	text, err = json.Marshal(state)
	must(err)
	must(os.WriteFile("terraform.tfstate", text, 0o600))
}"""

# The library can only expect one action, and a fix may plan an update or nothing. This one is at the top level.
NOT_REPLACED = """\
type NAME string

func (address NAME) CheckPlan(_ context.Context, req plancheck.CheckPlanRequest, resp *plancheck.CheckPlanResponse) {
	for _, it := range req.Plan.ResourceChanges {
		if it.Address == string(address) && it.Change.Actions.Replace() {
			resp.Error = fmt.Errorf("%s must be replaced", address)
		}
	}
}"""
