"""Converts raw discussion files to rows with the columns id,parent,thread,author,time,text[,likes]."""

import ast
import csv
import hashlib
import html
import json
import re
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from xml.etree import ElementTree

type Row = dict[str, str]

CHINA_TIME_ZONE = timezone(timedelta(hours=8))
DELETED_AUTHORS = ("", "[deleted]", "None")
BOT_AUTHORS = ("DeltaBot", "AutoModerator")
MENTION = re.compile(r"(@|(?<![A-Za-z0-9_])u/)([\w-]+)")

csv.field_size_limit(1 << 28)


def read_rows(path: Path, encoding: str = "utf-8-sig") -> list[Row]:
    with path.open(newline="", encoding=encoding, errors="replace") as file:
        return list(csv.DictReader(file, restval=""))


def read_worksheet(path: Path, sheet_number: int) -> list[Row]:
    """Reads an XLSX worksheet that has a header row and inline strings. Shared strings are not supported."""
    with zipfile.ZipFile(path) as archive:
        sheet = ElementTree.fromstring(archive.read(f"xl/worksheets/sheet{sheet_number}.xml"))
    header, *rows = (
        {cell.attrib["r"].rstrip("0123456789"): "".join(cell.itertext()) for cell in row}
        for row in sheet.iterfind(".//{*}row")
    )
    return [{name: row.get(column, "") for column, name in header.items()} for row in rows]


def create_pseudonym(name: str) -> str:
    return "u" + hashlib.sha256(name.encode()).hexdigest()[:8]


def replace_mentions(text: str) -> str:
    return MENTION.sub(lambda match: match[1] + create_pseudonym(match[2]), text)


def strip_html(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]+>", "", markup)).strip()


def parse_time(value: str | float, default_time_zone: timezone = UTC) -> datetime:
    """Parses Unix seconds or ISO 8601. `default_time_zone` applies when `value` has no UTC offset."""
    if not isinstance(value, str) or value.isdigit():
        return datetime.fromtimestamp(float(value), UTC)
    time = datetime.fromisoformat(value)
    return time if time.tzinfo else time.replace(tzinfo=default_time_zone)


def create_comment(
    comment_id: str, parent: str, thread: str, author: str, time: datetime, text: str, likes: str | int | None = None
) -> Row:
    return {
        "id": comment_id,
        "parent": parent,
        "thread": thread,
        "author": "" if author in DELETED_AUTHORS else create_pseudonym(author),
        "time": time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "text": replace_mentions(text),
    } | ({} if likes is None else {"likes": str(likes)})


def convert_bilibili_fetcher(paths: list[Path]) -> Iterator[Row]:
    for row in read_worksheet(paths[0], 1):
        time = parse_time(row["ctime"])
        yield create_comment(
            row["rpid"], row["parent_rpid"], "video", row["user_name"], time, row["content"], row["likes"]
        )


def convert_bilibili_visualization(paths: list[Path]) -> Iterator[Row]:
    """Worksheet 2 contains the top-level comments and worksheet 3 the replies."""
    for row in read_worksheet(paths[0], 2) + read_worksheet(paths[0], 3):
        parent, time = "" if row["父评论ID"] == "0" else row["父评论ID"], parse_time(row["发送时间戳"])
        yield create_comment(row["评论ID"], parent, "video", row["发送者昵称"], time, row["内容"], row["点赞数"])


def parse_zhihu_member_id(*cells: str) -> str:
    """Returns the member ID in the first of `cells` that is a dict literal, or an empty string."""
    return next((ast.literal_eval(cell)["member"]["id"] for cell in cells if cell.startswith("{")), "")


def convert_zhihu(paths: list[Path]) -> Iterator[Row]:
    """Each file is one answer. A reply's parent is the addressee's latest reply to its author, else latest comment."""
    for path in paths:
        latest_ids: dict[str, str] = {}
        latest_reply_ids: dict[tuple[str, str], str] = {}
        for row in sorted(read_rows(path), key=lambda row: (int(row["created_time"]), row["id"])):
            author = parse_zhihu_member_id(row["author"])
            # The order of these three columns varies between rows of one file.
            addressee = parse_zhihu_member_id(row["reply_to_author"], row["voting"], row["disliked"])
            parent = latest_reply_ids.get((addressee, author)) or latest_ids.get(addressee, "")
            time, text = parse_time(row["created_time"]), strip_html(re.sub(r"<br\s*/?>|</p>", "\n", row["content"]))
            yield create_comment(row["id"], parent, path.stem, author, time, text, row["vote_count"])
            latest_ids[author] = latest_reply_ids[author, addressee] = row["id"]


def convert_weibo_crawler(paths: list[Path], post_id: str) -> Iterator[Row]:
    """`paths` is two TinyDB databases: top-level comments by post ID, then replies by top-level comment ID."""
    comment_tables, reply_tables = (json.loads(path.read_bytes()) for path in paths)
    for table in (comment_tables[post_id], *reply_tables.values()):
        for row in table.values():
            parent = row.get("reply_comment", {}).get("id", row["rootid"])
            yield create_comment(
                str(row["id"]),
                "" if parent == row["id"] else str(parent),
                "post",
                row["user"]["screen_name"],
                datetime.strptime(row["created_at"], "%a %b %d %H:%M:%S %z %Y"),
                row["text_raw"],
                row.get("like_counts", 0),
            )


def convert_weibo_cascades(paths: list[Path]) -> Iterator[Row]:
    """Each file is one cascade, named INDEX_POST_AUTHOR.json."""
    for path in paths:
        thread = path.stem.split("_")[1]
        for row in json.loads(path.read_bytes()):
            time = parse_time(row["date"], CHINA_TIME_ZONE)
            yield create_comment(row["mid"], row["parent"], thread, row["uid"], time, row["text"])


def convert_changemyview(paths: list[Path], post_ids: list[str]) -> Iterator[Row]:
    """Omits the comments of BOT_AUTHORS and attaches their replies to the omitted comment's parent."""
    with zipfile.ZipFile(paths[0]) as archive:
        posts = {post["id"]: post for post in json.loads(archive.read(paths[0].stem))}
    for post_id in post_ids:
        post = posts[post_id]
        comments = post["_comments"]
        bot_parents = {row["id"]: row["parent_id"][3:] for row in comments if row.get("author") in BOT_AUTHORS}
        for row in (post, *comments):
            text = f"{post['title']}\n\n{post['selftext']}" if row is post else row.get("body")
            if text is not None and row["id"] not in bot_parents:
                parent, time = row.get("parent_id", "")[3:], parse_time(row["created_utc"])
                parent = bot_parents.get(parent, parent)
                yield create_comment(row["id"], parent, post_id, row["author"] or "", time, text, row["score"])


def convert_reddit_games(paths: list[Path]) -> Iterator[Row]:
    for row in read_rows(paths[0]):
        parent, time = row["parentID"][3:] if row["parentID"].startswith("t1_") else "", parse_time(row["timestamp"])
        yield create_comment(row["commentID"], parent, row["linkID"], row["author"], time, row["body"], row["score"])


def convert_reddit_datascience(paths: list[Path]) -> Iterator[Row]:
    """`comment_id` is a path in the reply tree: 1_2 is the second reply to comment 1."""
    for row in read_rows(paths[0]):
        thread = row["url"].split("/comments/")[1].split("/")[0]
        comment_id = f"{thread}_{row['comment_id']}"
        parent, time = comment_id.rpartition("_")[0] if "_" in row["comment_id"] else "", parse_time(row["timestamp"])
        yield create_comment(comment_id, parent, thread, row["author"], time, row["comment"], row["score"])


def convert_youtube(paths: list[Path]) -> Iterator[Row]:
    for row in read_rows(paths[0]):
        author, time = row["author"].removeprefix("@"), parse_time(row["published_at"])
        yield create_comment(
            row["comment_id"], row["parent_comment_id"], "video", author, time, row["comment"], row["like_count"]
        )


def convert_stack_exchange(paths: list[Path]) -> Iterator[Row]:
    """`paths` is Posts.xml, then Comments.xml. Post IDs get the prefix p and comment IDs the prefix c."""
    posts, comments = ([row.attrib for row in ElementTree.parse(path).getroot()] for path in paths)
    posts = [row for row in posts if row["PostTypeId"] in ("1", "2")]
    threads = {row["Id"]: row.get("ParentId", row["Id"]) for row in posts}
    for row in posts:
        parent, author = f"p{row['ParentId']}" if "ParentId" in row else "", row.get("OwnerUserId", "")
        time, text = parse_time(row["CreationDate"]), strip_html(row["Body"])
        yield create_comment(f"p{row['Id']}", parent, threads[row["Id"]], author, time, text, row["Score"])
    for row in comments:
        if thread := threads.get(row["PostId"]):
            author, time = row.get("UserId", ""), parse_time(row["CreationDate"])
            yield create_comment(f"c{row['Id']}", f"p{row['PostId']}", thread, author, time, row["Text"], row["Score"])


def convert_argument_corpus(paths: list[Path]) -> Iterator[Row]:
    """Each file is one discussion, whose first element is the list of posts."""
    for path in paths:
        for post_id, _, author, text, _, parent, _, seconds in json.loads(path.read_bytes())[0]:
            yield create_comment(str(post_id), str(parent or ""), path.stem, author, parse_time(seconds), text)
