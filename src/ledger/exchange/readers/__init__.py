"""From what people type and save to plain data. Nothing here touches a ledger."""
