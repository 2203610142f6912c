asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_s3_bucket_lifecycle_configuration" "exports" {
        # assumed: depends_on left out: it names what is not in the report
        bucket = aws_s3_bucket.exports.id
        rule {
          id = "purge-noncurrent"
          status = "Enabled"
          filter {
            prefix = ""
          }
          noncurrent_version_expiration {
            noncurrent_days = 14
          }
        }
      }

      resource "aws_s3_bucket" "exports" { # assumed: an apply needs it
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.86.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors: &id001
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to aws_s3_bucket_lifecycle_configuration.exports, provider "provider[\"registry.terraform.io/hashicorp/aws\"]" produced an unexpected new value: .rule[0].filter: block count changed from 1 to 0.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_s3_bucket_lifecycle_configuration
    planned: [aws_s3_bucket, aws_s3_bucket_lifecycle_configuration]
    log: |2-

      Warning: Invalid Attribute Combination
        with provider["registry.terraform.io/hashicorp/aws"],
      Only one of the following attributes should be set: "endpoints[0].deploy", "endpoints[0].codedeploy"

      This will be an error in a future release.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rKzEeEVTnePaEsKRjGUGq2hDKuLfZUgwJ8m64HrrAju6RKUKqhNC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /terraform-20261230054752133500000001
      status: 200
      request: |
        /terraform-20261230054752133500000001?

        X-Amz-Acl: private
      answer: |2

        Location: /terraform-20261230054752133500000001
        server: amazon.com
        status: 200
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054752133500000001?policy=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?policy=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>1pbNRLG2B8U2cfpUy9oQzdbPBMaAEpR8uI0hTwyFZSiF3ty2STBx</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054752133500000001?acl=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?acl=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - name: GET /terraform-20261230054752133500000001?cors=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?cors=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>6JCXkk6NQR7kOCmZEg53bxqulVKDGn01YlT7Joml2LmixjxpJWHj</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054752133500000001?website=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?website=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>EcGy1uDU1oVJ8lXoOQVcXZ4WP43iqIVEiM1nFEeEG2BBFr1Z6uyB</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054752133500000001?versioning=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?versioning=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054752133500000001?accelerate=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?accelerate=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054752133500000001?requestPayment=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?requestPayment=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RequestPaymentConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054752133500000001?logging=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?logging=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <BucketLoggingStatus xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054752133500000001?replication=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?replication=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>oY0PcrSvdtpudyxP57aPZQS8GCPx6IivSta85UgHisz7m4PuEThu</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054752133500000001?encryption=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?encryption=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>8G7PrKpmlOE1VDOgnBTKApIiM884nl05byLTU4cETh4MfGKBSG8R</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054752133500000001?object-lock=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?object-lock=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>lW0XTKhccnL8ESRkerf6YxMW7QhnWULydwRVxh1ZgzzZJytlmfFj</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /terraform-20261230054752133500000001
      status: 200
      request: |+
        /terraform-20261230054752133500000001?

      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054752133500000001?tagging=
      status: 404
      request: |+
        /terraform-20261230054752133500000001?tagging=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>terraform-20261230054752133500000001</BucketName><RequestId>0yzqVPg7uuwrLh5VgGM3fvx6WlhTuVVbXXYBvPJogJgFH8MrmW8c</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: PUT /terraform-20261230054752133500000001?lifecycle=
      status: 200
      request: |
        /terraform-20261230054752133500000001?lifecycle=
        <LifecycleConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><Filter></Filter><ID>purge-noncurrent</ID><NoncurrentVersionExpiration><NoncurrentDays>14</NoncurrentDays></NoncurrentVersionExpiration><Status>Enabled</Status></Rule></LifecycleConfiguration>
        Content-Type: application/xml
        X-Amz-Transition-Default-Minimum-Object-Size: all_storage_classes_128K
      answer: |2

        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054752133500000001?lifecycle=
      status: 200
      request: |+
        /terraform-20261230054752133500000001?lifecycle=

      answer: |2-

        Content-Type: application/xml
        x-amz-transition-default-minimum-object-size: all_storage_classes_128K
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <LifecycleConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ID>purge-noncurrent</ID><Filter/><Status>Enabled</Status><NoncurrentVersionExpiration><NoncurrentDays>14</NoncurrentDays></NoncurrentVersionExpiration></Rule></LifecycleConfiguration>
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors: *id001
    planned: [aws_s3_bucket, aws_s3_bucket_lifecycle_configuration]
    log: |-
      This will be an error in a future release.

      Error: Provider produced inconsistent result after apply
      When applying changes to aws_s3_bucket_lifecycle_configuration.exports, provider "provider[\"registry.terraform.io/hashicorp/aws\"]" produced an unexpected new value: .rule[0].filter: block count changed from 1 to 0.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>YjLRcNsSz6mq19hH1aPpaOGJWTOTl1euR8mgP2i9VO9xeO5xiPqx</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /terraform-20261230054821608600000001
      status: 200
      request: |
        /terraform-20261230054821608600000001?

        X-Amz-Acl: private
      answer: |2

        Location: /terraform-20261230054821608600000001
        server: amazon.com
        status: 200
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054821608600000001?policy=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?policy=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>8JKXsZvXca4AABXEQy6WP7MHtNWKFOzp9AyRR18gi4UJzaeKZHm4</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054821608600000001?acl=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?acl=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><DisplayName>webfile</DisplayName><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - name: GET /terraform-20261230054821608600000001?cors=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?cors=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>P2F8OihRgqAnRuJWedHaC2vjqi3QMMFJtHVHQ2dpaYFKdubaYpVb</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054821608600000001?website=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?website=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>VCu3338zsSiVjHZzfeN72ed82M44ofDxFIbOFhtCPpCLsvZlThyY</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054821608600000001?versioning=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?versioning=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054821608600000001?accelerate=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?accelerate=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054821608600000001?requestPayment=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?requestPayment=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RequestPaymentConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054821608600000001?logging=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?logging=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <BucketLoggingStatus xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - name: GET /terraform-20261230054821608600000001?replication=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?replication=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>52vuBtGvYu975CqrI5GkhWitykNlf7JDjavJDnaGVseBzoBHLNqN</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054821608600000001?encryption=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?encryption=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>DJsVHZJn0vp79MoJhNuHF7SbQfJx6dAxH1WbsjoLzC4TA6Uazq6b</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: GET /terraform-20261230054821608600000001?object-lock=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?object-lock=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>ObjectLockConfigurationNotFoundError</Code><Message>Object Lock configuration does not exist for this bucket</Message><RequestId>MWL0RV3ybrLDTqAsNQxRU2XMhitqxC7nAHskJyjM2DlQpuv69hLF</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: HEAD /terraform-20261230054821608600000001
      status: 200
      request: |+
        /terraform-20261230054821608600000001?

      answer: |2

        x-amz-bucket-region: us-east-1
        content-type: application/xml
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054821608600000001?tagging=
      status: 404
      request: |+
        /terraform-20261230054821608600000001?tagging=

      answer: |2-

        Content-Type: application/xml
        server: amazon.com
        status: 404
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>terraform-20261230054821608600000001</BucketName><RequestId>55gUByFE8Lz5qeHboO8bcNFMhYRtlwTo81zoc7VmZYWtzBbedl5H</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - name: PUT /terraform-20261230054821608600000001?lifecycle=
      status: 200
      request: |
        /terraform-20261230054821608600000001?lifecycle=
        <LifecycleConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><Filter></Filter><ID>purge-noncurrent</ID><NoncurrentVersionExpiration><NoncurrentDays>14</NoncurrentDays></NoncurrentVersionExpiration><Status>Enabled</Status></Rule></LifecycleConfiguration>
        Content-Type: application/xml
        X-Amz-Transition-Default-Minimum-Object-Size: all_storage_classes_128K
      answer: |2

        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - name: GET /terraform-20261230054821608600000001?lifecycle=
      status: 200
      request: |+
        /terraform-20261230054821608600000001?lifecycle=

      answer: |2-

        Content-Type: application/xml
        x-amz-transition-default-minimum-object-size: all_storage_classes_128K
        server: amazon.com
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <LifecycleConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ID>purge-noncurrent</ID><Filter/><Status>Enabled</Status><NoncurrentVersionExpiration><NoncurrentDays>14</NoncurrentDays></NoncurrentVersionExpiration></Rule></LifecycleConfiguration>
    began: true
