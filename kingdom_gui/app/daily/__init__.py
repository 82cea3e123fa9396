"""The daily, and the medals that solo deals are given."""
