"""The service. One report passes through these, and each leaves a mark in the database for the next.

ingest.webhook       web server       stores a Delivery
ingest.deliveries    control worker   stores the Issue, through ingest.issue_sync
issues.intake        control worker   reads it, and queues a Run through issues.verdicts
reproductions.tasks  verdicts worker  runs it; on its end, `receivers` queues the assessment
issues.assessment    control worker   labels it, and drafts the Reply through replying.replies
github.outbox        GitHub worker    posts what is approved
"""
