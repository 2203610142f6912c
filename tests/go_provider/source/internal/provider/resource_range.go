package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int64planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type rangeResource struct{ stored }

func newRangeResource() resource.Resource { return rangeResource{stored{"range"}} }

func (rangeResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	replace := []planmodifier.Int64{int64planmodifier.RequiresReplace()}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":   schema.StringAttribute{Computed: true},
		"low":  schema.Int64Attribute{Required: true, PlanModifiers: replace},
		"high": schema.Int64Attribute{Required: true, PlanModifiers: replace},
	}
}

type rangeModel struct {
	ID   types.String `tfsdk:"id"`
	Low  int64        `tfsdk:"low"`
	High int64        `tfsdk:"high"`
}

func (rangeResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan rangeModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	plan.ID = types.StringValue(fmt.Sprintf("%d:%d", plan.Low, plan.High))
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func (rangeResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	var low, high int64
	if _, err := fmt.Sscanf(req.ID, "%d:%d", &low, &high); err != nil {
		resp.Diagnostics.AddError("Invalid import id", "Write it as LOW:HIGH.")
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, rangeModel{ID: types.StringValue(req.ID), Low: low, High: high})...)
}
