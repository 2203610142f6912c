package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type flagResource struct{ stored }

func newFlagResource() resource.Resource { return flagResource{stored{"flag"}} }

func (flagResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"enabled": schema.BoolAttribute{Required: true},
	}
}
