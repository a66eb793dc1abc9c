documentation: Looks up orders.
code: |
  async def find_order(context, order_id, token):
      return {"ok": True, "order": order_id, "has_token": len(token) > 0}
tools:
  - name: find_order
    function: find_order
    description: Finds one order by its id.
    input_schema: { type: object, properties: { order_id: { type: string } }, required: [order_id] }
    secrets: { env: { token: SHOP_TOKEN } }
  - name: find_the_order_of_a_customer_by_their_postal_address
    function: find_order
    secrets: { env: { token: SHOP_TOKEN } }
