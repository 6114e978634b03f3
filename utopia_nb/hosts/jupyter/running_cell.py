"""Which cell the kernel is running."""

from IPython.core.getipython import get_ipython


def running_cell() -> tuple[str, str]:
    """Its id, which only JupyterLab and Notebook send, and its source. Each may be empty."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    source = request.get("content", {}).get("code", "")
    return request.get("metadata", {}).get("cellId") or "", source.strip()
