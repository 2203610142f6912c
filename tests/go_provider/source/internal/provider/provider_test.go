package provider

import (
	"os"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

var testAccProtoV6ProviderFactories = map[string]func() (tfprotov6.ProviderServer, error){
	"toy": providerserver.NewProtocol6WithError(New()),
}

func testAccPreCheck(t *testing.T) {
	if os.Getenv("TF_ACC_TERRAFORM_PATH") == "" {
		t.Fatal("Set TF_ACC_TERRAFORM_PATH, so that nothing is downloaded.")
	}
}

func TestAccLabel_basic(t *testing.T) {
	resource.Test(t, resource.TestCase{
		PreCheck:                 func() { testAccPreCheck(t) },
		ProtoV6ProviderFactories: testAccProtoV6ProviderFactories,
		Steps: []resource.TestStep{
			{
				Config: `resource "toy_label" "test" { name = "web" }`,
				Check:  resource.TestCheckResourceAttr("toy_label.test", "name", "web"),
			},
		},
	})
}
