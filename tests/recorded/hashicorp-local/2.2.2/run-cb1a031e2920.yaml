asked:
  terraform: 0.13.7
  configurations:
    step1: |
      resource "local_file" "it" {
        unknown = 1
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: 'The argument "filename" is required, but no definition was found.', line: 1}
    - {summary: Unsupported argument, detail: An argument named "unknown" is not expected here., line: 2}
    log: "  on main.tf line 1: \nThe argument \"filename\" is required, but no definition was found.\n\nError: Unsupported argument\n  on main.tf line 2: \nAn argument named \"unknown\" is not expected here."
