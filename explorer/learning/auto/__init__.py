"""The default learner: any evidence -> a linear scorer -> context -> a calibrated cut-off. See docs/auto.md."""

from explorer.learning.auto.explanation import explain
from explorer.learning.auto.models import Models
from explorer.learning.auto.training import learn
from explorer.learning.summary import Summary

__all__ = ["Models", "Summary", "explain", "learn"]
