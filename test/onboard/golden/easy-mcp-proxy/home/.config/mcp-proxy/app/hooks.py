async def before(args, context):
    return None
