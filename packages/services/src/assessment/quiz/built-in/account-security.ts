import type { Instrument } from "@teachline/domain/instrument";
import { writeQuiz } from "./write-quiz";

export const ACCOUNT_SECURITY: Instrument = writeQuiz("account-security", 1, [
  {
    id: "reuse",
    ask: [
      "A shopping site where you used your college password has been breached. What do you do?",
      "某购物网站发生数据泄露，而您在那里用了与校内账号相同的密码。应当怎么做？",
    ],
    right: ["Set a different new password on each account", "为各账号分别设置不同的新密码"],
    wrong: [
      ["Change it on the shopping site, where it leaked", "只在发生泄露的购物网站修改密码"],
      ["Add a digit to its end on both of the accounts", "在两个账号的原密码后各加一位数字"],
      ["Change it once you see a strange sign-in", "等发现异常登录后再修改密码"],
    ],
  },
  {
    id: "strength",
    ask: ["Which way of choosing a password best resists guessing?", "哪种设置密码的方法最难被猜中？"],
    right: ["Five unrelated words, picked at random", "随机选取五个互不相关的单词"],
    wrong: [
      ["One word, with its letters swapped for symbols", "取一个单词，把部分字母换成符号"],
      ["Your initials, your birth date and a symbol", "姓名缩写加出生日期，再加一个符号"],
      ["The first line of a well-known poem", "用一句名诗的完整拼音"],
    ],
  },
  {
    id: "prompt",
    ask: [
      "Your phone asks you to approve a sign-in that you did not start. What do you do?",
      "手机提示您批准一次登录，但这不是您发起的。应当怎么做？",
    ],
    right: ["Deny it, change your password and report it", "拒绝，然后修改密码并报告"],
    wrong: [
      ["Deny it and carry on, as the attempt has failed", "拒绝即可，反正对方没有登录成功"],
      ["Approve it, then look at who has signed in", "先批准，再查看是谁登录了账号"],
      ["Switch off the prompts until they stop coming", "先关闭登录提示，等不再出现再打开"],
    ],
  },
  {
    id: "code-call",
    ask: [
      "A caller from “IT support” knows your staff number and asks for the code just sent to you. What do you do?",
      "自称信息中心的来电者报出了您的工号，并索要刚发给您的验证码。应当怎么做？",
    ],
    right: ["Hang up, and ring IT on its listed number", "挂断，再拨打信息中心公布的电话"],
    wrong: [
      ["Give it, if the caller ID shows the college", "如果来电显示是学校号码，就告诉对方"],
      ["Give it, then change your password straight away", "先告诉对方，然后马上修改密码"],
      ["Ask their name, then send it by message", "问清对方姓名，再用短信发过去"],
    ],
  },
  {
    id: "padlock",
    ask: [
      "A sign-in page reached from a mail shows a padlock and https. What does that prove?",
      "从邮件打开的登录页面带有锁形图标和 https。这能证明什么？",
    ],
    right: ["The connection to that site is encrypted", "与该网站之间的连接经过了加密"],
    wrong: [
      ["The site belongs to the body whose logo it shows", "该网站确实属于页面上显示的机构"],
      ["The site has been scanned for harmful software", "该网站已经通过了恶意软件检测"],
      ["The site will store your password safely", "该网站会安全地保存您的密码"],
    ],
  },
  {
    id: "domain",
    ask: [
      "Your college's domain is college.example. Which of these addresses is under its control?",
      "学校的域名是 college.example。下列哪个网址由学校控制？",
    ],
    right: ["login.college.example/reset", "login.college.example/reset"],
    wrong: [
      ["college.example.login.test/reset", "college.example.login.test/reset"],
      ["login-college.example/reset", "login-college.example/reset"],
      ["login.test/college.example", "login.test/college.example"],
    ],
  },
  {
    id: "shared-computer",
    ask: [
      "You used your mail on a shared classroom computer. What do you do before leaving?",
      "您在教室的公用电脑上登录了邮箱。离开前应当怎么做？",
    ],
    right: ["Sign out, and leave no password saved", "退出登录，并确认没有保存密码"],
    wrong: [
      ["Close the tab, which ends the session too", "关闭标签页，登录状态会随之结束"],
      ["Switch off the monitor and the projector", "关闭显示器和投影仪的电源"],
      ["Remove the site from the list of visited pages", "从浏览记录中删除该网站的网址"],
    ],
  },
  {
    id: "assistant",
    ask: [
      "A student assistant needs to upload files to your course. What is the safe way?",
      "学生助教需要往您的课程里上传资料。怎样做才安全？",
    ],
    right: ["Give their own account a limited role", "给助教本人的账号授予有限权限"],
    wrong: [
      ["Lend your password, and change it afterwards", "把密码借给助教，用完后再修改"],
      ["Sign in for them, so they never see the password", "替助教登录，不让其看到密码"],
      ["Make one account for all your assistants", "建一个账号供所有助教共用"],
    ],
  },
  {
    id: "ransomware",
    ask: [
      "Which copy of your teaching files is most likely to survive ransomware on your laptop?",
      "笔记本电脑感染勒索软件后，哪一份教学资料副本最可能完好？",
    ],
    right: ["One on a drive that is kept unplugged", "平时不连接电脑的移动硬盘中的副本"],
    wrong: [
      ["One on a second partition of the laptop's disk", "电脑硬盘另一个分区中的副本"],
      ["One on a network drive that is always connected", "始终保持连接的网络驱动器中的副本"],
      ["One in a zip file with a password", "电脑上带密码的压缩包中的副本"],
    ],
  },
  {
    id: "second-factor",
    ask: [
      "Which addition to a password best protects you from a fake sign-in page?",
      "在密码之外增加哪项措施，最能防范假冒的登录页面？",
    ],
    right: ["A passkey or a hardware security key", "通行密钥或硬件安全密钥"],
    wrong: [
      ["A six-digit code sent by text message", "通过短信发送的六位验证码"],
      ["A code from an authenticator app on your phone", "手机验证器应用生成的动态口令"],
      ["A security question that you wrote", "由自己设定的密保问题"],
    ],
  },
]);
