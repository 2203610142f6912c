package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type greetingResource struct{ stored }

func newGreetingResource() resource.Resource { return greetingResource{stored{"greeting"}} }

func (greetingResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	replace := []planmodifier.String{stringplanmodifier.RequiresReplace()}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":    schema.StringAttribute{Required: true, PlanModifiers: replace},
		"title":   schema.StringAttribute{Optional: true, PlanModifiers: replace},
		"message": schema.StringAttribute{Computed: true},
	}
}

type greetingModel struct {
	Name    types.String `tfsdk:"name"`
	Title   types.String `tfsdk:"title"`
	Message types.String `tfsdk:"message"`
}

func (greetingResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan greetingModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	plan.Message = types.StringValue(greet(plan.Title.ValueStringPointer(), plan.Name.ValueString()))
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func greet(title *string, name string) string {
	if title == nil {
		return "Hello, " + name
	}
	return "Hello, " + *title + " " + name
}
