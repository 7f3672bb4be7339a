"""The page: canvas, input, views and the worker. Only this package knows the browser.

What `app` imports at the top is downloaded before play. Everything else arrives with
`later.load_the_rest`, and is imported only after that.
"""
