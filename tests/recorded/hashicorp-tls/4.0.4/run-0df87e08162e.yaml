asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "a" {
        private_key_pem = <<E
      -----BEGIN RSA PRIVATE KEY-----
      MIIEogIBAAKCAQEAxrs3voeqpIq2Dth72o311VOEzYOje8cA4s1wK1KQ0+PaIY5c
      w6avauEIJoHtuDO3/q/EHTA9LhMwR0gNPo0LG4LaViM7vVT+Fktgjm8DejMr6g7q
      oGluriE+LKa/s67CiEcPwX95XbHthSN/cvaGjFJpUJaag38EaXgp034NGEfL76so
      7JBlF6VSURer5MBzV/AypHrfOK8tDAAyHHKVeztyYqK+Ex/lYfdpnF9c5NYsIY1z
      jKoqkZGOgMGg2nde38Qdh1TkvrX6KSeZvHZlvSyx6zY9tKGA4LAtSAEgUlGpiPqH
      8JOnwh1geG6g0oykJhvt6VGqsyyGt4+zQzsS1wIDAQABAoIBAAsU7IZY3VigjYdl
      Zf6pdOBo8FpfcVHZJoD/MLaRu5a9OXAulpioZlbA5qnzC9T+OU/f8EEqa/byRfpr
      l6V5yvlFQjSUcWPc5fBLUr6OjTSWvuel3kqEppHaM7Pctorn/1wHDmddWuCxJ8wJ
      TzWTbqxLeijuxP35Kr9Q3pA3ErbcTL46/8Lrvt6u5Bf2miI/nNEFGRcbWrsiF+AU
      7NS4XCv270Z2ZYNMW2yFyg45Ud1ichj4/pGwuBwLYPkwAZaleoAue6zhMqe4ePcL
      0ueI/Gu0qyBRPWKQhiSd48Go+3otr0C5Os7OySxwifs4vx3naBP64gk8JdbKKkuH
      na8SCEUCgYEAyRlqIXizofdKHy/jYZlv/NDDs9PXkP1WT1RW/tHWk+BYCsmBMt81
      qegz0bu5KnyNXdeJe7rZBwha1XH0Gb/9lIDcPwM9g7NvX6H3lApicRrPWHd1JXsX
      iVtoR75zv5uPnrSt2NUJh5HaqwPBQxCEJZj6a23nEoHNfhEl2wtefCsCgYEA/PxP
      P/0yNB9/U5LHExHbBMGsDMIbNWZV42oPD2FcywxB/cJGE67K+WQsayY33GfpksB2
      9AYf48V+PkoaJM/MDf5Om8RxE5LihfeHTwxqeKGWfMsv1JrGi87U6tuQlyrAHue9
      ZK0ZIqjWfHOKWizA8FtB8SdgtlGqDVRs6XAG8gUCgYAIR12RJzDt+Ao7InOP7wsn
      M0j7PDthoqxM88HpF6ZnzBKTzxvchkflSMPpXHsQ/rOrK1Zjm5uXqIZkxx4veTHt
      TSjEB1Qe+eIZ48cXdx36XgovMCvIcTrU0siGO5b0SmktNW76wDp2NFD2PV9VbXaj
      PZsBlTKwFlvpVrdiPyOSpQKBgH5w0F8n+haJA4dOncbPLssSzR3XSegHjLfLw1kp
      jUpChx0AIywlOXcp9PVctaCoItpg7VMLWJbrlywktypc3RzFVJ6PsQBacnMIgw0k
      JHbENEWM/Avji4ZGyq3TLVIQYNNReZw+04g6IHE1AhoNsiSvR6byymh1KmvdHU4S
      2rXNAoGADiFfzIZesacjqma4dMbpni0HxE6LoqbXd4WaP8ko70K+dquRIXgqT5Y/
      NwmA/zT7uc44N0i4/2XJJ3YyjIyhhQpZVef7Rw9I5hQKHtKGRtJ8TKPQwh8e8E+H
      yW3ETOiBYWnGCd1cXApiqlI1qKvb4JL6d4Qk3Rh83i7qsTtKV18=
      -----END RSA PRIVATE KEY-----
      E
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [tls_cert_request]
