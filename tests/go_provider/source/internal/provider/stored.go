package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
)

// stored is a resource whose state is its plan.
type stored struct{ name string }

func (s stored) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + s.name
}

func (stored) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (stored) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (stored) Update(_ context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (stored) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
