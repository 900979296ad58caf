"""What pages and screens may see: `public.public_view` for all, and `public.seat_view` for one phone."""
