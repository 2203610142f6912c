"""The service. One report passes through these, and each leaves a mark in the database for the next.

ingest.webhook        web server        stores a Delivery
ingest.deliveries     control worker    stores the Issue
pipeline.intake       control worker    reads it, and queues a Run
reproductions.tasks   verdicts worker   runs it
pipeline.after_run    verdicts worker   settles the verdict, and queues the runs that follow from it
pipeline.assessment   control worker    labels it, and drafts the Reply
github.reply_job      GitHub worker     posts what is approved
"""
