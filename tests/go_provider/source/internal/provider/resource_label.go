package provider

import (
	"context"
	"regexp"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type labelResource struct{ stored }

func newLabelResource() resource.Resource { return labelResource{stored{"label"}} }

func (labelResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
	}
}

var labelPattern = regexp.MustCompile(`^[a-z][a-z0-9.-]*$`)

func (labelResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var name types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("name"), &name)...)
	if !name.IsNull() && !name.IsUnknown() && !labelPattern.MatchString(name.ValueString()) {
		resp.Diagnostics.AddAttributeError(path.Root("name"), "Invalid label name", "The name "+name.String()+" holds a character that a label cannot have.")
	}
}
