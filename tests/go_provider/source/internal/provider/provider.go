package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
)

type toyProvider struct{}

func New() provider.Provider { return toyProvider{} }

func (toyProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "toy"
}

func (toyProvider) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}

func (toyProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}

func (toyProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (toyProvider) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{
		newCounterResource,
		newGreetingResource,
		newLabelResource,
		newNoteResource,
		newRangeResource,
	}
}
