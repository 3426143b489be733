"""Tests of the rainbow library and tool."""
