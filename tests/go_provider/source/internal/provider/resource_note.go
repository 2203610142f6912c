package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type noteResource struct{ stored }

func newNoteResource() resource.Resource { return noteResource{stored{"note"}} }

func (noteResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"text": schema.StringAttribute{Required: true},
	}
}

func (noteResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var text string
	resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("text"), &text)...)
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("text"), text)...)
}
