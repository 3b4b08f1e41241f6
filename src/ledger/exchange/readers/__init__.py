"""From what people type and save to plain findings. Nothing here touches a ledger."""
