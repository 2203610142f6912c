package main

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"

	"example.com/terraform-provider-toy/internal/provider"
)

func main() {
	options := providerserver.ServeOpts{Address: "registry.terraform.io/example/toy"}
	if err := providerserver.Serve(context.Background(), provider.New, options); err != nil {
		log.Fatal(err)
	}
}
