asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "${["Inv", "q"][0]}${["ali", "q"][0]}${["d a", "q"][0]}${["ddr", "q"][0]}${["ess", "q"][0]}${[" to", "q"][0]}${[" se", "q"][0]}${["t: ", "q"][0]}${["[]s", "q"][0]}${["tri", "q"][0]}${["ng{", "q"][0]}${["kee", "q"][0]}${["per", "q"][0]}${["s, ", "q"][0]}${["0} ", "q"][0]}${["in ", "q"][0]}${["the", "q"][0]}${[" st", "q"][0]}${["ate", "q"][0]}${[" of", "q"][0]}${[" th", "q"][0]}${["is ", "q"][0]}${["fil", "q"][0]}${["e", "q"][0]}"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'bad mode permission: string length should be 3 or 4 digits: Invalid address to set: []string{keepers, 0} in the state of this file', resource: local_file, line: 4, code: 'file_permission = "${["Inv", "q"][0]}${["ali", "q"][0]}${["d a", "q"][0]}${["ddr", "q"][0]}${["ess", "q"][0]}${[" to", "q"][0]}${[" se", "q"][0]}${["t: ", "q"][0]}${["[]s", "q"][0]}${["tri", "q"][0]}${["ng{", "q"][0]}${["kee", "q"][0]}${["per", "q"][0]}${["s, ", "q"][0]}${["0} ", "q"][0]}${["in ", "q"][0]}${["the", "q"][0]}${[" st", "q"][0]}${["ate", "q"][0]}${[" of", "q"][0]}${[" th", "q"][0]}${["is ", "q"][0]}${["fil", "q"][0]}${["e", "q"][0]}"'}
    log: |-
      Error: bad mode permission: string length should be 3 or 4 digits: Invalid address to set: []string{keepers, 0} in the state of this file
        with local_file.it,
        on main.tf line 4: file_permission = "${["Inv", "q"][0]}${["ali", "q"][0]}${["d a", "q"][0]}${["ddr", "q"][0]}${["ess", "q"][0]}${[" to", "q"][0]}${[" se", "q"][0]}${["t: ", "q"][0]}${["[]s", "q"][0]}${["tri", "q"][0]}${["ng{", "q"][0]}${["kee", "q"][0]}${["per", "q"][0]}${["s, ", "q"][0]}${["0} ", "q"][0]}${["in ", "q"][0]}${["the", "q"][0]}${[" st", "q"][0]}${["ate", "q"][0]}${[" of", "q"][0]}${[" th", "q"][0]}${["is ", "q"][0]}${["fil", "q"][0]}${["e", "q"][0]}"
run 2: *id001
