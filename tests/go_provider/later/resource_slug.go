package provider

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type slugResource struct{ stored }

func newSlugResource() resource.Resource { return slugResource{stored{"slug"}} }

func (slugResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"phrase": schema.StringAttribute{Required: true},
	}
}

func (slugResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var phrase string
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("phrase"), &phrase)...)
	if strings.Count(phrase, " ") > 1 {
		resp.Diagnostics.AddError("Could not make the slug", "The phrase was split into more words than expected.")
		return
	}
	resp.State.Raw = req.Plan.Raw
}
