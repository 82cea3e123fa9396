"""The pages and views of Kingdomino."""
