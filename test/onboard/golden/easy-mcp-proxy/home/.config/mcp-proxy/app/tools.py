from mcp_proxy.custom_tools import custom_tool


@custom_tool(name="blend", description="Blends two searches.")
async def blend(query: str) -> str:
    return query
