"""The dialogs of several reviewers: assigning, copies, disagreements, progress and the history."""
