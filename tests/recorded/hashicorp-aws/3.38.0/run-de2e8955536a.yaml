asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_s3_bucket" "it" {
        bucket = "logs"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  shows: [bucket_regional_domain_name]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_s3_bucket]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VYwLxgK7GmUHxoizEVywrsyPWR2pMSaqEmolOeTPDKRi22rsXcVD</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /logs
      status: 200
      request: |
        /logs?

        X-Amz-Acl: private
        Connection: close
      answer: |2

        Location: /logs
        server: amazon.com
        status: 200
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - &id001
      name: GET /logs?acl=
      status: 200
      request: |
        /logs?acl=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - name: GET /logs?cors=
      status: 404
      request: |
        /logs?cors=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>logs</BucketName><RequestId>iolLFS6eF59jP1mjHChcly16l6deQS0ehkaovmaXiPIlxjfbLSkz</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?website=
      status: 404
      request: |
        /logs?website=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>logs</BucketName><RequestId>QpkuOZVZP9pukjbNDohxyyaHch0GHlxVswTZ3XePAcVUgzZq3Re9</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - &id002
      name: GET /logs?versioning=
      status: 200
      request: |
        /logs?versioning=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - &id003
      name: GET /logs?accelerate=
      status: 200
      request: |
        /logs?accelerate=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - &id004
      name: GET /logs?requestPayment=
      status: 200
      request: |
        /logs?requestPayment=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RequestPaymentConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - &id005
      name: GET /logs?logging=
      status: 200
      request: |
        /logs?logging=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <BucketLoggingStatus xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /logs?lifecycle=
      status: 404
      request: |
        /logs?lifecycle=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>logs</BucketName><RequestId>I70i4ZiYVnlhFnlzhnYu4ITyflWLHGgLojtTuDd7B4n69ymOh7yw</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?replication=
      status: 404
      request: |
        /logs?replication=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>logs</BucketName><RequestId>LNw3PfiG1yWeyGaYblWKHMBC8szq9WfJtG52NV4uliLhnY4i9kY2</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?encryption=
      status: 404
      request: |
        /logs?encryption=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>logs</BucketName><RequestId>T1xmWnZpcxBbDwQWrxpLW9IITPoDGqAbLJtKmJXUAY9zY9rj5Eui</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?object-lock=
      status: 404
      request: |
        /logs?object-lock=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>ik7CSBcv4jq9lrfRHwfei9KYnaE6xLrjK1tJrOlsdq447Qd3dwmX</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /logs
      status: 200
      request: |
        /logs?

        Connection: close
      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /logs?tagging=
      status: 404
      request: |
        /logs?tagging=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>logs</BucketName><RequestId>JnkwwgH1i15xEfmisJvZK0YN6p7IKXWINAIM8sbmMbOmZTnEnteW</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    began: true
    values:
    - {attribute: bucket_regional_domain_name, address: aws_s3_bucket.it, text: logs.s3.amazonaws.com}
  - action: plan
    exit_status: 0
    planned: [aws_s3_bucket]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>TU2l0avUvfzgMCaxlsr8x3nZAfxLO930pqgDZrCz0u6AsaUHv6se</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - name: GET /logs?cors=
      status: 404
      request: |
        /logs?cors=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>logs</BucketName><RequestId>nMTrL3pqDQoKPpYApNHG4MTLNEqOKGwFlOVCfJhZODVmaferf3fa</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?website=
      status: 404
      request: |
        /logs?website=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>logs</BucketName><RequestId>R0XN3OuqWjyqMy4e5VYiKHnvjZbRP7z5MV0zmV9SGRdfSz1CC0eR</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - *id002
    - *id003
    - *id004
    - *id005
    - name: GET /logs?lifecycle=
      status: 404
      request: |
        /logs?lifecycle=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>logs</BucketName><RequestId>jFOK1x3PEmj7q5LZonnycAEGWkn026R63frC1FRRTIwQ6fb3ZkDQ</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?replication=
      status: 404
      request: |
        /logs?replication=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>logs</BucketName><RequestId>DSCTyo4f6iRxu86UUILfrVaCeUsJ26FTW9bTNlvX0yYblXnktcUA</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?encryption=
      status: 404
      request: |
        /logs?encryption=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>logs</BucketName><RequestId>Lpz46Q9vOiOhf6GKj6ElF3lLuH5IV9a1Ei4fwIrojBtsQ0qOem9D</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?object-lock=
      status: 404
      request: |
        /logs?object-lock=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>xChkFmNMr0q8rjYo2MGMdz1L0SVB4XStiOvhT4hT2L0jRjDygJSJ</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /logs
      status: 200
      request: |
        /logs?

        Connection: close
      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /logs?tagging=
      status: 404
      request: |
        /logs?tagging=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>logs</BucketName><RequestId>bkPOdk6iSrJ6sG3fEAR8Bya3TYOG18n6zPD8i6IrIGVovriPukZS</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    values:
    - {attribute: bucket_regional_domain_name, address: aws_s3_bucket.it, text: logs.s3.amazonaws.com}
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_s3_bucket]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>39Ljm6GgkScYF0QrYPuFsj7VrdfY2YJ4f2ALTRAdNaPHKCCxcvvd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /logs
      status: 200
      request: |
        /logs?

        X-Amz-Acl: private
        Connection: close
      answer: |2

        Location: /logs
        server: amazon.com
        status: 200
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - *id001
    - name: GET /logs?cors=
      status: 404
      request: |
        /logs?cors=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>logs</BucketName><RequestId>jvUGF7AT4FU7mDBgs6G0lLrAMikJRi1qu9TVOXgPFkEbKfw5GiZD</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?website=
      status: 404
      request: |
        /logs?website=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>logs</BucketName><RequestId>x5OPDbo17poQGgfu492m9PBxzcCDjhlHP58uTjLPkWPva10WwFju</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - *id002
    - *id003
    - *id004
    - *id005
    - name: GET /logs?lifecycle=
      status: 404
      request: |
        /logs?lifecycle=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>logs</BucketName><RequestId>DFZWzIPy9IrGY8gamKCSKxnhgzJ9eDYdlSiBUf2ScRTcFlQQj13E</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?replication=
      status: 404
      request: |
        /logs?replication=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>logs</BucketName><RequestId>NPVhvE3OXyDin1XcJmj42qEU4gmfrXKhItnxJUrPz1A9i0ZKhqck</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?encryption=
      status: 404
      request: |
        /logs?encryption=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>logs</BucketName><RequestId>x3Ci5RqOTMzLwrvc1bKx71GFmS0ID8ovKoRpKGC5NCbRIJiWre43</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?object-lock=
      status: 404
      request: |
        /logs?object-lock=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>WhavZJTW3eZ9Yoon9XB1Q3NP9lKUnuPkngJIBQr93RkeT8CRj8rR</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /logs
      status: 200
      request: |
        /logs?

        Connection: close
      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /logs?tagging=
      status: 404
      request: |
        /logs?tagging=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>logs</BucketName><RequestId>sqH1KyBuAVPIHzO9JZjEqGWJDRiKMDvp0bZCu5G7mGkTDCnjKBdH</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    began: true
    values:
    - {attribute: bucket_regional_domain_name, address: aws_s3_bucket.it, text: logs.s3.amazonaws.com}
  - action: plan
    exit_status: 0
    planned: [aws_s3_bucket]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>BMvmBuQgwUEvEFljxsHWtjkryj2oeaiWPsTNlwz76xS3TPqHi1Hp</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - name: GET /logs?cors=
      status: 404
      request: |
        /logs?cors=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>logs</BucketName><RequestId>364v4PENMOAyBvzuNL06qG7iCGltgsnHrVg09Orw2L5KYx7cgfUk</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?website=
      status: 404
      request: |
        /logs?website=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>logs</BucketName><RequestId>HfYTd7TFTU1X2G8c7UVIFGrzfDKSEwsdHrUUsFYYvnF1NietHPjx</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - *id002
    - *id003
    - *id004
    - *id005
    - name: GET /logs?lifecycle=
      status: 404
      request: |
        /logs?lifecycle=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>logs</BucketName><RequestId>4Qf7dHnaAOEtkSGBV6mS6hubDnSULo8fO4GN5XNcJ0DD9y0bve9y</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?replication=
      status: 404
      request: |
        /logs?replication=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>logs</BucketName><RequestId>bpZI7FnRi2cabCXDYBnqAF1F5QimVLU1uiw8vntaKt8gbgJgIthW</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?encryption=
      status: 404
      request: |
        /logs?encryption=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>logs</BucketName><RequestId>9qydcZRAWNHht9cnImMRBclKqdBsJy6hX9Oes1AdbcLodVYRbTGa</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /logs?object-lock=
      status: 404
      request: |
        /logs?object-lock=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>FmdyB3wV7g4GoCR5Ka2Ofu3RxcuSwuC1cH1yKUNmrNZQmvZYOQxs</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /logs
      status: 200
      request: |
        /logs?

        Connection: close
      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /logs?tagging=
      status: 404
      request: |
        /logs?tagging=

        Connection: close
      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>logs</BucketName><RequestId>Mq5p3SoenCoJrogDbPgETJSCfVCw9KnJs2j03bNQfVZ4UrppAynP</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    values:
    - {attribute: bucket_regional_domain_name, address: aws_s3_bucket.it, text: logs.s3.amazonaws.com}
