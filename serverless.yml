# Build the zip with `make package`, then deploy it with osls. See docs/deploying.md.
service: heterodox

# A stage's own values are kept in stages/STAGE.json, to which `--param` writes.
params:
  default:
    arch: ${self:custom.kept.arch, 'arm64'}
    corsOrigins: ${self:custom.kept.corsOrigins, '*'}
    access: ${self:custom.kept.access, 'public'}
    registration: ${self:custom.kept.registration, 'open'}
    siteUrl: ${self:custom.kept.siteUrl, self:custom.apiUrl}
    mailFrom: ${self:custom.kept.mailFrom, ''}
    alarmEmail: ${self:custom.kept.alarmEmail, ''}
    logLevel: ${self:custom.kept.logLevel, 'info'}
    rateLimit: ${self:custom.kept.rateLimit, 100}
    burstLimit: ${self:custom.kept.burstLimit, 200}

provider:
  name: aws
  runtime: python3.13
  architecture: ${param:arch}
  # Lambda's share of a CPU grows with its memory, and scrypt needs both.
  memorySize: 1024
  versionFunctions: false
  logRetentionInDays: 30
  logs:
    httpApi:
      format: >-
        {"request_id": "$context.requestId", "time": "$context.requestTime",
        "method": "$context.httpMethod", "status": "$context.status",
        "latency": "$context.responseLatency", "error": "$context.integrationErrorMessage"}
  environment:
    HETERODOX_STORE: !Sub dynamodb:${Table}
    HETERODOX_CORS_ORIGINS: ${param:corsOrigins}
    HETERODOX_REGISTRATION: ${param:registration}
    HETERODOX_ACCESS: ${param:access}
    HETERODOX_LIVE_URL: !Sub wss://${WebsocketsApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${sls:stage}
    HETERODOX_SITE_URL: ${param:siteUrl}
    HETERODOX_MAIL_FROM: ${param:mailFrom}
    HETERODOX_LOG_LEVEL: ${param:logLevel}
  iam:
    role:
      statements:
        - Effect: Allow
          Action:
            - dynamodb:BatchGetItem
            - dynamodb:ConditionCheckItem
            - dynamodb:DeleteItem
            - dynamodb:GetItem
            - dynamodb:PutItem
            - dynamodb:Query
          Resource: !GetAtt Table.Arn
        - Effect: Allow
          Action: dynamodb:Query
          Resource: !Sub ${Table.Arn}/index/due

package:
  artifact: dist/heterodox-${param:arch}.zip

functions:
  api:
    handler: heterodox.aws.api
    timeout: 15
    events:
      - httpApi: "*"
  worker:
    handler: heterodox.aws.worker
    timeout: 60
    events:
      # The stream only wakes the worker. What it misses, the sweeper delivers.
      - stream:
          type: dynamodb
          arn: !GetAtt Table.StreamArn
          startingPosition: LATEST
          batchSize: 25
          # So that an event seldom waits for a bot to think.
          parallelizationFactor: 10
          maximumRetryAttempts: 1
          maximumRecordAgeInSeconds: 300
          filterPatterns:
            - eventName: [INSERT]
              dynamodb: { Keys: { pk: { S: [{ prefix: "outbox#" }] }, sk: { S: [entry, bots] } } }
            - eventName: [INSERT]
              dynamodb: { Keys: { pk: { S: [{ prefix: "match#" }] }, sk: { S: [{ prefix: "log#" }] } } }
  mailer:
    handler: heterodox.aws.worker
    timeout: 60
    events:
      # Mail has a reader of its own, so that a slow server holds up nothing else.
      - stream:
          type: dynamodb
          arn: !GetAtt Table.StreamArn
          startingPosition: LATEST
          batchSize: 25
          maximumRetryAttempts: 1
          maximumRecordAgeInSeconds: 300
          filterPatterns:
            - eventName: [INSERT]
              dynamodb: { Keys: { pk: { S: [{ prefix: "outbox#" }] }, sk: { S: [mail] } } }
  live:
    handler: heterodox.aws.live
    timeout: 10
    events:
      # osls gives the role its right to post to these sockets.
      - websocket: $connect
      - websocket: $default
  sweeper:
    handler: heterodox.aws.sweeper
    timeout: 55
    maximumRetryAttempts: 0
    events:
      - schedule: rate(1 minute)

custom:
  kept: ${file(scripts/stage.js):kept}
  apiUrl: !GetAtt HttpApi.ApiEndpoint
  alarm: &alarm
    Statistic: Sum
    Period: 300
    EvaluationPeriods: 1
    Threshold: 1
    ComparisonOperator: GreaterThanOrEqualToThreshold
    TreatMissingData: notBreaching
    AlarmActions: [!Ref AlarmTopic]

resources:
  Parameters:
    MailFrom: { Type: String, Default: "${param:mailFrom}" }
    AlarmEmail: { Type: String, Default: "${param:alarmEmail}" }

  Conditions:
    SendsMail: !Not [!Equals [!Ref MailFrom, ""]]
    MailsAlarms: !Not [!Equals [!Ref AlarmEmail, ""]]

  extensions:
    WebsocketsDeploymentStage:
      Properties:
        DefaultRouteSettings:
          ThrottlingRateLimit: ${param:rateLimit}
          ThrottlingBurstLimit: ${param:burstLimit}
    HttpApiStage:
      Properties:
        DefaultRouteSettings:
          ThrottlingRateLimit: ${param:rateLimit}
          ThrottlingBurstLimit: ${param:burstLimit}

  Resources:
    Table:
      Type: AWS::DynamoDB::Table
      DeletionPolicy: Retain
      UpdateReplacePolicy: Retain
      Properties:
        BillingMode: PAY_PER_REQUEST
        DeletionProtectionEnabled: true
        AttributeDefinitions:
          - { AttributeName: pk, AttributeType: S }
          - { AttributeName: sk, AttributeType: S }
          - { AttributeName: due_shard, AttributeType: S }
          - { AttributeName: due_at, AttributeType: "N" }
        KeySchema:
          - { AttributeName: pk, KeyType: HASH }
          - { AttributeName: sk, KeyType: RANGE }
        GlobalSecondaryIndexes:
          - IndexName: due
            KeySchema:
              - { AttributeName: due_shard, KeyType: HASH }
              - { AttributeName: due_at, KeyType: RANGE }
            Projection: { ProjectionType: KEYS_ONLY }
        StreamSpecification: { StreamViewType: KEYS_ONLY }
        TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }

    MailPolicy:
      Type: AWS::IAM::Policy
      Condition: SendsMail
      Properties:
        PolicyName: send-mail
        Roles: [!Ref IamRoleLambdaExecution]
        PolicyDocument:
          Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: [ses:SendEmail, ses:SendRawEmail]
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                # SES checks this too when the identity has a default configuration set.
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/*
              Condition:
                StringEquals:
                  # The bare address of either `a@b` or `Name <a@b>`.
                  ses:FromAddress: !Select
                    - 0
                    - !Split [">", !Select [1, !Split ["<", !Join ["<", [!Ref MailFrom, !Ref MailFrom]]]]]

    AlarmTopic:
      Type: AWS::SNS::Topic

    AlarmSubscription:
      Type: AWS::SNS::Subscription
      Condition: MailsAlarms
      Properties:
        TopicArn: !Ref AlarmTopic
        Protocol: email
        Endpoint: !Ref AlarmEmail

    ApiAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: The API has answered with server errors.
        Namespace: AWS/ApiGateway
        MetricName: 5xx
        Dimensions: [{ Name: ApiId, Value: !Ref HttpApi }]
        Threshold: 5

    WorkerAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: The worker has crashed or timed out.
        Namespace: AWS/Lambda
        MetricName: Errors
        Dimensions: [{ Name: FunctionName, Value: !Ref WorkerLambdaFunction }]

    MailerAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: The mailer has crashed or timed out.
        Namespace: AWS/Lambda
        MetricName: Errors
        Dimensions: [{ Name: FunctionName, Value: !Ref MailerLambdaFunction }]

    SweeperAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: The sweeper has crashed or timed out.
        Namespace: AWS/Lambda
        MetricName: Errors
        Dimensions: [{ Name: FunctionName, Value: !Ref SweeperLambdaFunction }]

    SweeperStoppedAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: The sweeper is not running, so no flag falls by itself.
        Namespace: AWS/Lambda
        MetricName: Invocations
        Dimensions: [{ Name: FunctionName, Value: !Ref SweeperLambdaFunction }]
        ComparisonOperator: LessThanThreshold
        TreatMissingData: breaching

    WorkerErrorLines:
      Type: AWS::Logs::MetricFilter
      Properties:
        LogGroupName: !Ref WorkerLogGroup
        FilterPattern: '{ $.level = "ERROR" }'
        MetricTransformations: &errorLines
          - MetricNamespace: heterodox/${sls:stage}
            MetricName: ErrorLines
            MetricValue: "1"

    MailerErrorLines:
      Type: AWS::Logs::MetricFilter
      Properties:
        LogGroupName: !Ref MailerLogGroup
        FilterPattern: '{ $.level = "ERROR" }'
        MetricTransformations: *errorLines

    SweeperErrorLines:
      Type: AWS::Logs::MetricFilter
      Properties:
        LogGroupName: !Ref SweeperLogGroup
        FilterPattern: '{ $.level = "ERROR" }'
        MetricTransformations: *errorLines

    ErrorLinesAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: Background work has failed, or an event has been parked. See the logs.
        Namespace: heterodox/${sls:stage}
        MetricName: ErrorLines

    OutboxAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: An event has waited for over 15 minutes.
        Namespace: Heterodox
        MetricName: OutboxAge
        Dimensions: &store [{ Name: Store, Value: !Sub "dynamodb:${Table}" }]
        Statistic: Maximum
        Threshold: 900

    PausedAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: Matches are paused, since their game cannot be loaded.
        Namespace: Heterodox
        MetricName: PausedMatches
        Dimensions: *store
        Statistic: Maximum

    LatencyAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: Answers have averaged over a second for 15 minutes.
        Namespace: Heterodox
        MetricName: Latency
        Dimensions: *store
        Statistic: Average
        Threshold: 1000
        EvaluationPeriods: 3

    RefusalsAlarm:
      Type: AWS::CloudWatch::Alarm
      Properties:
        <<: *alarm
        AlarmDescription: Over a thousand requests have been refused in five minutes.
        Namespace: Heterodox
        MetricName: Refusals
        Dimensions: *store
        Threshold: 1000

  Outputs:
    TableName:
      Value: !Ref Table
