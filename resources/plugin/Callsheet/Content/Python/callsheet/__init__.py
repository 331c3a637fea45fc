"""Callsheet's tools inside the Unreal Editor. They are served by Epic's MCP server and open no socket."""
